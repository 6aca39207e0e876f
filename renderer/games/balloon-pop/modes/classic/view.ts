import type { Point } from '#shared/engine/geometry';
import { TICK_SECONDS } from '#shared/engine/time';
import { chainAt, isInDanger, isOver } from '#shared/games/balloon-pop/modes/classic/rules';
import type { Balloon, BalloonEvent, BalloonState } from '#shared/games/balloon-pop/modes/classic/state';
import type { Burst } from '../../../../stage/effects';
import type { Scene } from '../../../../stage/scene';
import { COLOURS } from '../../../../theme/tokens';
import type { View } from '../../../../stage/view';
import { PAINTED_RADIUS, POINTS_COLOURS, RUBBER } from '../../art/balloon';
import { createTails } from '../../art/tails';
import { paintSurround } from '../../surround';
import { addArt } from './art';
import { isClick } from '#shared/engine/click';
import type { Cursor } from '../../../../input/crosshair';

const RING_SECONDS = 0.2;
const WARNING_WIDTH_PX = 5;

/** Draws Balloon Pop. */
export function createView(scene: Scene): View<BalloonState, BalloonEvent, Cursor> {
  const { sprites, effects, field } = scene;
  const trail = scene.createTrail();
  const art = addArt(scene);
  const drawTail = createTails(scene);
  const shreds: Burst = { image: art.shred, speed: 260, lifetime: 0.7, gravity: 700 };
  const sparks: Burst = { image: effects.spark, speed: 190, lifetime: 0.45, gravity: 0 };
  const hovered: Balloon[] = [];
  /** The latest balloon that cost points, which is the one that has lost a game that is over. */
  let culprit: Balloon | undefined;
  scene.background = COLOURS.black;
  if (!scene.highContrast) scene.surround = paintSurround;

  const drawnY = (balloon: Balloon, lag: number): number => balloon.y - balloon.velocity * lag * TICK_SECONDS;

  function drawString({ x, radius, colour }: Balloon, y: number, time: number): void {
    // Its radius serves as a balloon's own random number.
    drawTail({ x, y, radius }, art.knots[colour], radius * 7, time);
  }

  function drawOutlines({ balloons }: BalloonState, pointer: Point, lag: number): void {
    for (const balloon of chainAt(balloons, pointer, hovered)) {
      sprites.draw(art.outline, balloon.x, drawnY(balloon, lag)).scale(balloon.radius / PAINTED_RADIUS);
    }
  }

  /** A red frame that breathes, well under once a second. */
  function drawWarning(time: number): void {
    const alpha = scene.reducedMotion() ? 1 : 0.75 + 0.25 * Math.sin(time * 4);
    const { width, height } = field;
    // Twice as large as it needs to be, so that its soft ends lie off the field.
    const thickness = (2 * WARNING_WIDTH_PX) / art.bar.width;
    const length = (2 * width) / art.bar.width;
    for (let end = 0; end <= 1; end++) {
      sprites
        .draw(art.bar, width / 2, end * height)
        .scale(length, thickness)
        .tint(COLOURS.red)
        .fade(alpha);
      sprites
        .draw(art.bar, end * width, height / 2)
        .scale(thickness, length)
        .tint(COLOURS.red)
        .fade(alpha);
    }
  }

  /** Brings the culprit back, in a ring. One that has left peeps over the bottom edge. */
  function drawCulprit({ x, y, radius, colour }: Balloon, time: number): void {
    const place = { x, y: Math.min(y, field.height - radius / 2) };
    sprites.draw(art.bodies[colour], place.x, place.y).scale(radius / PAINTED_RADIUS);
    effects.pointOut(sprites, place, radius + 4, time);
  }

  return {
    reset() {
      culprit = undefined;
    },
    draw(state, frame) {
      const { aim: cursor } = frame;
      for (const balloon of state.balloons) drawString(balloon, drawnY(balloon, frame.lag), frame.time);
      for (const balloon of state.balloons) {
        sprites
          .draw(art.bodies[balloon.colour], balloon.x, drawnY(balloon, frame.lag))
          .scale(balloon.radius / PAINTED_RADIUS);
      }
      if (cursor && !isOver(state)) drawOutlines(state, cursor, frame.lag);
      if (isInDanger(state) && !isOver(state)) drawWarning(frame.time);
      if (culprit && isOver(state)) drawCulprit(culprit, frame.time);
      if (cursor) trail(cursor);
      if (cursor?.isCrosshair) effects.crosshair(sprites, cursor);
    },
    react(event) {
      if (event.type !== 'popped' && event.type !== 'escaped') return;
      const { balloon, points } = event;
      const { radius, colour } = balloon;
      if (points < 0) culprit = balloon;
      if (event.type === 'popped') {
        effects.ring(balloon, radius, 2 * radius, RING_SECONDS, POINTS_COLOURS[colour]);
        effects.burst(shreds, balloon, radius * 0.7, RUBBER[colour], 12, radius / 30);
        effects.burst(sparks, balloon, radius * 0.3, COLOURS.white, 5);
      }
      effects.points(points, balloon, points > 0 ? POINTS_COLOURS.green : POINTS_COLOURS.red, 1.3);
    },
    drawInput(input) {
      if (isClick(input)) effects.click(input);
    },
  };
}
