// The pictures that teach Puzzles and its pieces. Each is 360 × 130, about its centre.
import {
  BIG_RADIUS_PX,
  ROCKET,
  type BallKind,
  type Piece,
} from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { traceLane } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import { css } from '../../../../../theme/colour';
import {
  at,
  fill,
  oval,
  paintCut,
  pointer,
  roundedRect,
  stroke,
  TURN,
  type Brush,
  type Painter,
} from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { FIELD_COLOURS, GEL_ALPHA } from '../../../colours';
import { paintTrack, paintWalls } from './layout';
import { colourOf, MARKS, paintBallAt, paintCracked } from './pieces';

const { white, pink, cyan, green, red, mint } = COLOURS;

/** The size of each of these pictures. */
export const LESSON_SIZE = { width: 360, height: 130 };

function ball(brush: Brush, kind: BallKind, x: number, y: number, colour: number = pink): void {
  paintBallAt(brush, kind, { x, y }, colour);
}

function gel(
  brush: Brush,
  x: number,
  y: number,
  colour: number,
  radius = EXPLOSION_RADIUS_PX,
  alpha = GEL_ALPHA,
): void {
  fill(brush, oval(x, y, radius), css(colour, alpha));
}

function blast(brush: Brush, kind: keyof typeof MARKS, x: number, y: number, radius?: number): void {
  gel(brush, x, y, colourOf({ kind, group: 0 }), radius);
  at(brush, x, y, 1.5, () => MARKS[kind](brush, white));
}

/** An arrow that is so long, from a point, at an angle in turns. */
function arrow(brush: Brush, x: number, y: number, length: number, turns = 0): void {
  at(brush, x, y, 1, () => {
    brush.rotate(turns * TURN);
    stroke(brush, `M0 0H${length}m-7-6l7 6l-7 6`, white, 3);
  });
}

/** The ball itself, large, and an arrow to what it does. */
function introduce(brush: Brush, kind: BallKind): void {
  at(brush, -136, 0, 2, () => ball(brush, kind, 0, 0));
  arrow(brush, -96, 0, 24);
}

function onField(paint: Painter): Painter {
  return (brush) => {
    const { width, height } = LESSON_SIZE;
    fill(brush, roundedRect(-width / 2, -height / 2, width, height, 0), FIELD_COLOURS.plain);
    paint(brush);
  };
}

/** What each piece looks like, and what it does. */
export const PIECE_LESSONS: Record<Piece, Painter> = {
  gold: onField((brush) => {
    introduce(brush, 'gold');
    gel(brush, -16, 10, pink);
    blast(brush, 'gold', 34, -10);
    blast(brush, 'gold', 84, 10);
    stroke(brush, 'M134 0l10 11l20-26', mint, 7);
  }),
  wall: onField((brush) => {
    const walls = [
      { from: { x: -70, y: -46 }, to: { x: -70, y: 46 } },
      { from: { x: 96, y: -48 }, to: { x: 150, y: 6 } },
    ];
    at(brush, -140, 0, 1, () =>
      paintCut(brush, { width: 140, height: 130 }, () => gel(brush, 46, 0, pink, 48)),
    );
    ball(brush, 'plain', -48, 0, cyan);
    paintTrack(brush, traceLane({ x: 0, y: -22 }, { x: 180, y: -22 }, 1, walls), true);
    paintWalls(brush, walls);
    ball(brush, 'plain', 30, -22, green);
    arrow(brush, 48, -22, 26);
    arrow(brush, 108, 4, 26, 0.25);
  }),
  big: onField((brush) => {
    introduce(brush, 'big');
    blast(brush, 'big', 40, 0, BIG_RADIUS_PX);
    gel(brush, 128, -18, cyan);
    gel(brush, -34, 34, pink, 26);
  }),
  slow: onField((brush) => {
    introduce(brush, 'slow');
    blast(brush, 'slow', -14, 0);
    for (const x of [60, 104, 148]) {
      stroke(brush, oval(x, 0, 16), white, 3);
      stroke(brush, `M${x}-9V0h7`, white, 3);
    }
  }),
  rocket: onField((brush) => {
    introduce(brush, 'rocket');
    const colour = colourOf({ kind: 'rocket', group: 0 });
    for (const step of [3, 2, 1, 0])
      gel(brush, 60 - 32 * step, 0, colour, ROCKET.radius - 5 * step, GEL_ALPHA / (1 + step));
    arrow(brush, 44, 0, 32);
    ball(brush, 'plain', 116, -8, cyan);
    paintWalls(brush, [{ from: { x: 156, y: -46 }, to: { x: 156, y: 46 } }]);
  }),
  magnet: onField((brush) => {
    introduce(brush, 'magnet');
    ball(brush, 'magnet', 56, 0);
    for (const turns of [0.06, 0.44, 0.56, 0.94]) {
      const [x, y] = [Math.cos(turns * TURN), Math.sin(turns * TURN)];
      ball(brush, 'plain', 56 + 100 * x, 100 * y, turns < 0.5 ? pink : cyan);
      arrow(brush, 56 + 80 * x, 80 * y, 46, turns + 0.5);
    }
  }),
  glass: onField((brush) => {
    introduce(brush, 'glass');
    gel(brush, -6, 0, pink);
    ball(brush, 'glass', 44, 0);
    stroke(brush, 'M60-18l10-10M66 0h14M60 18l10 10', white, 3);
    stroke(brush, 'M112-18l36 36m0-36l-36 36', red, 8);
  }),
  armour: onField((brush) => {
    at(brush, -140, 0, 2, () => ball(brush, 'armour', 0, 0));
    arrow(brush, -100, 0, 22);
    gel(brush, -42, 20, pink, 30);
    at(brush, -12, -6, 1.7, paintCracked);
    arrow(brush, 26, 0, 22);
    gel(brush, 84, 22, cyan, 30);
    blast(brush, 'armour', 126, -8);
  }),
};

/** The picture that teaches the mode: a ferry carries the chain from a row to a ring. */
export const paintLesson = onField((brush) => {
  paintTrack(brush, traceLane({ x: 12, y: -52 }, { x: 12, y: 52 }, 1, []), true);
  paintTrack(brush, { type: 'ring', centre: { x: 108, y: 0 }, radius: 46, laps: 1 }, true);
  for (let place = 0; place < 7; place++)
    ball(brush, 'plain', 108 - 46 * Math.cos((place * TURN) / 7), 46 * Math.sin((place * TURN) / 7), cyan);
  gel(brush, -126, 0, white, 34);
  for (const x of [-80, -36]) gel(brush, x, 0, pink, 34);
  ball(brush, 'plain', 12, -36, green);
  arrow(brush, 12, -20, 26, 0.25);
  pointer(brush, -128, -2);
});
