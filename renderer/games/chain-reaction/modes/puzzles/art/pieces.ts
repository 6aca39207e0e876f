import type { Point } from '#shared/engine/geometry';
import {
  radiusOf,
  SPECIAL_RADIUS_PX,
  type BallKind,
} from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { css, lighten } from '../../../../../theme/colour';
import { at, fill, oval, star, stroke, type Brush } from '../../../../../theme/paint';
import { turned } from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';

const { white, night } = COLOURS;

/** Formations take these in turn. None is a special ball's colour. */
const GROUP_COLOURS = [COLOURS.pink, COLOURS.cyan, COLOURS.green, 0xffc2d6, 0x2fd6c3, 0xc4ee5a] as const;

const KIND_COLOURS: Record<Exclude<BallKind, 'plain'>, number> = {
  gold: COLOURS.yellow,
  big: COLOURS.violet,
  slow: COLOURS.orange,
  rocket: lighten(COLOURS.red, 0.1),
  magnet: lighten(COLOURS.blue, 0.12),
  glass: 0xd8f6ff,
  armour: 0xaab4cc,
};

const FLAME = 'M0-9C2-5 7-2 7 3A7 6.5 0 0 1-7 3C-7 0-5-2-4-4C-3-2-2-1-1-1C-2-4-1-7 0-9z';
const HORSESHOE = 'M-5-6V1A5 5 0 0 0 5 1V-6';
const FINS = 'M-3-8L-15-13L-11-4V4L-15 13L-3 8z';
const HULL = 'M16 0C11-8 2-9-11-6.5V6.5C2 9 11 8 16 0z';
const SHIELD = 'M0-8L7-5V1Q7 6 0 9Q-7 6-7 1V-5z';
const CRACK = 'M2-13L-3-5L4-1L-3 5L1 13';

/** The 0xRRGGBB colour of a ball, and of its explosion. */
export function colourOf({ kind, group }: { kind: BallKind | 'click'; group: number }): number {
  if (kind === 'click') return white;
  return kind === 'plain' ? (GROUP_COLOURS[group % GROUP_COLOURS.length] ?? white) : KIND_COLOURS[kind];
}

/** The marks that tell the kinds apart without their colours. Each stands on its ball, and in its explosion. */
export const MARKS = {
  gold: (brush, ink) => fill(brush, star(5, 10, 4.4), ink),
  big(brush, ink) {
    stroke(brush, oval(0, 0, 8), ink, 2.4);
    fill(brush, oval(0, 0, 3.4), ink);
  },
  slow: (brush, ink) => fill(brush, FLAME, ink),
  magnet: (brush, ink) => stroke(brush, HORSESHOE, ink, 4),
  armour: (brush, ink) => fill(brush, SHIELD, ink),
} satisfies Partial<Record<BallKind, (brush: Brush, ink: number) => void>>;

function paintRocket(brush: Brush): void {
  fill(brush, FINS, white);
  fill(brush, HULL, KIND_COLOURS.rocket);
  fill(brush, oval(4, 0, 3.4), white);
}

/** The only hollow ball. */
function paintGlass(brush: Brush): void {
  const shape = oval(0, 0, SPECIAL_RADIUS_PX - 1);
  fill(brush, shape, css(KIND_COLOURS.glass, 0.16));
  stroke(brush, shape, KIND_COLOURS.glass, 2);
  stroke(brush, 'M-7 0L0-7M-4 5L5-4', white, 1.8);
}

/** Dark with a bright mark, where gold is the other way round. */
function paintEmber(brush: Brush): void {
  fill(brush, oval(0, 0, SPECIAL_RADIUS_PX), KIND_COLOURS.slow);
  fill(brush, oval(0, 0, SPECIAL_RADIUS_PX - 2), 0x4a1604);
  at(brush, 0, -0.5, 1.1, () => MARKS.slow(brush, 0xffb84d));
}

function paintArmour(brush: Brush): void {
  fill(brush, star(10, SPECIAL_RADIUS_PX + 2.5, SPECIAL_RADIUS_PX - 1.5), KIND_COLOURS.armour);
  at(brush, 0, -0.5, 1.15, () => MARKS.armour(brush, 0x2a3048));
}

/** Paints armour that one explosion has cracked, about the origin. */
export function paintCracked(brush: Brush): void {
  fill(brush, star(10, SPECIAL_RADIUS_PX + 2.5, SPECIAL_RADIUS_PX - 1.5), 0x6f7894);
  stroke(brush, CRACK, night, 6);
  stroke(brush, CRACK, 0xfff0b0, 3);
}

/** Paints a ball about the origin. A rocket points right, and a plain ball has the colour that is given. */
export function paintBall(brush: Brush, kind: BallKind, plainColour: number = white): void {
  if (kind === 'rocket') paintRocket(brush);
  else if (kind === 'glass') paintGlass(brush);
  else if (kind === 'armour') paintArmour(brush);
  else if (kind === 'slow') paintEmber(brush);
  else fill(brush, oval(0, 0, radiusOf(kind)), kind === 'plain' ? plainColour : KIND_COLOURS[kind]);
  if (kind === 'gold') MARKS.gold(brush, 0x5a2a00);
  if (kind === 'big' || kind === 'magnet') MARKS[kind](brush, white);
}

/** How far a ball is turned, in radians: only a rocket shows its heading. */
export function turnOf(kind: BallKind, heading: Point): number {
  return kind === 'rocket' ? Math.atan2(heading.y, heading.x) : 0;
}

/** Paints a ball at its place. */
export function paintBallAt(
  brush: Brush,
  kind: BallKind,
  { x, y }: Point,
  colour: number,
  radians = 0,
): void {
  turned(brush, x, y, radians, () => paintBall(brush, kind, colour));
}
