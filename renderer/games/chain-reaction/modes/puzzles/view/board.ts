import { isClick } from '#shared/engine/click';
import type { TimedPoint } from '#shared/engine/hand';
import type { Input } from '#shared/engine/input';
import { hasClickLeft, isCatchable } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import {
  BIG_RADIUS_PX,
  MAGNET,
  radiusOf,
  type BallKind,
} from '#shared/games/chain-reaction/modes/puzzles/pieces';
import type { Ball, PuzzleEvent, PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import type { Cursor } from '../../../../../input/crosshair';
import type { Scene } from '../../../../../stage/scene';
import type { Frame } from '../../../../../stage/view';
import { TURN, type Painter } from '../../../../../theme/paint';
import { FIELD_COLOURS } from '../../../colours';
import { paintFinaleScenery } from '../../../finale-scenery';
import { paintLayout } from '../art/layout';
import { colourOf, turnOf } from '../art/pieces';
import type { Place } from '../places';
import { drawDots } from './dots';
import { ExplosionsView } from './explosions';
import { drawHint, drawMarks } from './guides';
import { addArt } from './sprites';

const POINTER_ALPHA = 0.14;

/** After a failure the balls move on, but are dimmed: a click only retries. */
const FAILED_ALPHA = 0.5;

/** How far a ball will reach, for those that reach further than the others. */
const REACH_PX: Partial<Record<BallKind, number>> = { big: BIG_RADIUS_PX, magnet: MAGNET.reach };

/** Rings round more balls than this would point at nothing. */
const MOST_POINTED_OUT = 6;

/** The gap between the dots that show a reach or a rocket's way, in pixels. */
const DOT_GAP_PX = 30;

/** One try at a board, and what is shown with it. */
interface Shown extends Pick<PuzzleState, 'puzzle' | 'attempt' | 'marks'> {
  place: Place | undefined;
  hint?: TimedPoint;
}

/** The part of a view that draws a board with the pieces of Puzzles. */
interface BoardView {
  draw: (shown: Shown, frame: Frame<Cursor>) => void;
  react: (event: PuzzleEvent) => void;
  drawInput: (input: Input) => void;
}

/** Sets a {@link BoardView} up on a scene. */
export function createBoardView(scene: Scene): BoardView {
  const { sprites, effects, highContrast } = scene;
  const trail = scene.createTrail();
  const art = addArt(scene);
  const explosions = new ExplosionsView(scene, art);
  const faint = highContrast ? 0.9 : 0.45;
  const finaleBackground = highContrast ? FIELD_COLOURS.plain : paintFinaleScenery;
  let layout: { key: string; paint: Painter } | undefined;

  function drawBall(ball: Ball, lag: number, alpha: number): void {
    const { kind, heading, crackedBy } = ball;
    const [x, y] = [ball.x - ball.stepX * lag, ball.y - ball.stepY * lag];
    const [colour, reach] = [colourOf(ball), REACH_PX[kind]];
    if (reach)
      drawDots(scene, { x, y }, reach, {
        count: Math.round((TURN * reach) / DOT_GAP_PX),
        size: 0.4,
        colour,
        alpha: faint,
      });
    if (kind === 'rocket') {
      for (let gap = DOT_GAP_PX; gap <= 2 * DOT_GAP_PX; gap += DOT_GAP_PX / 2)
        sprites
          .draw(effects.dot, x + heading.x * gap, y + heading.y * gap)
          .scale(0.45)
          .tint(colour)
          .fade(faint);
    }
    const sprite = sprites
      .draw(crackedBy === undefined ? art.balls[kind] : art.cracked, x, y)
      .turn(turnOf(kind, heading))
      .fade(alpha);
    if (kind === 'plain' && !highContrast) sprite.tint(colour);
    if (!ball.ride && ball.stepX === 0 && ball.stepY === 0) sprite.snap();
  }

  /** Rings what a try lacked: the glass that broke, the gold that is left, or the few balls that are. */
  function pointOutFault({ puzzle, attempt: { broken, balls, status } }: Shown, time: number): void {
    const missed = balls.filter((ball) =>
      puzzle.goal === 'gold' && status === 'failed' ? ball.kind === 'gold' : isCatchable(ball),
    );
    if (broken) effects.pointOut(sprites, broken, radiusOf('glass') + 6, time);
    else if (missed.length <= MOST_POINTED_OUT)
      for (const ball of missed) effects.pointOut(sprites, ball, radiusOf(ball.kind) + 6, time);
  }

  return {
    draw(state, { lag, time, isFinale, aim: cursor }) {
      const { puzzle, attempt, marks, place, hint } = state;
      if (layout?.key !== puzzle.id)
        layout = { key: puzzle.id, paint: (brush) => paintLayout(brush, puzzle, highContrast) };
      scene.background = isFinale ? finaleBackground : layout.paint;
      if (!highContrast) scene.surround = place?.surround;
      if (isFinale) return;
      const [now, canClick] = [attempt.tick - lag, hasClickLeft(puzzle, attempt)];
      const pointer = art.discs.get(EXPLOSION_RADIUS_PX);
      if (canClick && cursor && pointer)
        sprites
          .draw(pointer, cursor.x, cursor.y)
          .fade(highContrast ? 0.5 : POINTER_ALPHA)
          .snap();
      explosions.draw(attempt.explosions, puzzle.walls, attempt.tick, lag);
      const alpha = attempt.status === 'failed' ? FAILED_ALPHA : 1;
      // Where balls pass each other, a special one stays in sight.
      for (const ball of attempt.balls) if (ball.kind === 'plain') drawBall(ball, lag, alpha);
      for (const ball of attempt.balls) if (ball.kind !== 'plain') drawBall(ball, lag, alpha);
      drawMarks(scene, art, attempt.status === 'playing' ? marks : attempt.clicks, now, puzzle.period);
      if (hint && canClick) drawHint(scene, art, hint, now, puzzle.period);
      if (attempt.status !== 'playing') pointOutFault(state, time);
      if (cursor) trail(cursor);
      if (cursor?.isCrosshair && attempt.status !== 'won') effects.crosshair(sprites, cursor);
    },
    react: (event) => explosions.react(event),
    drawInput(input) {
      if (isClick(input)) effects.click(input);
    },
  };
}
