import { seedRandom, uniform } from '#shared/engine/random';
import { darken, lighten, mix } from '../../../../../theme/colour';
import { at, fill, oval, TURN, type Brush, type Ink } from '../../../../../theme/paint';
import {
  BOTTOM,
  box,
  cycle,
  glow,
  LEFT,
  repeat,
  RIGHT,
  scatter,
  shadow,
  type Area,
  type Colours,
} from '../../../../../theme/scenery';

/** Where something stands, and its scale. */
export type Spot = readonly [x: number, y: number, scale: number];

/** The brown of trunks and posts. */
export const BARK = 0x80502f;

/** Paints a sun in its halo. */
export function paintSun(brush: Brush, x: number, y: number, radius: number, colour: number): void {
  glow(brush, x, y, radius * 3.4, colour, 0.9);
  fill(brush, oval(x, y, radius), lighten(colour, 0.6));
}

/** Paints heaped clouds with flat, shaded undersides. */
export function paintClouds(brush: Brush, light: number, shade: number, spots: readonly Spot[]): void {
  const heap =
    'M-58 0a15 15 0 0 1 8-27a21 21 0 0 1 28-14a27 27 0 0 1 51 7a18 18 0 0 1 24 12a11 11 0 0 1 5 22z';
  for (const [x, y, scale] of spots)
    at(brush, x, y, scale, () => {
      fill(brush, heap, light);
      fill(brush, 'M-58 0q-6-3-7-9q16 7 30-2q18 10 38 0q20 9 34 1q14 5 29-1q0 9-8 11z', shade);
    });
}

/** Paints long thin clouds, or ripples, in an area. */
export function paintStreaks(brush: Brush, count: number, area: Area, length: number, ink: Ink): void {
  const thickness = length / 14;
  scatter(brush, count, area, () => {
    box(brush, -length / 2, 0, length, thickness, ink, thickness);
    box(brush, -length / 6, thickness * 1.5, length * 0.5, thickness * 0.7, ink, thickness);
  });
}

/** Paints rolling land from about a height down, with hills of about a rise and a span. */
export function paintHills(brush: Brush, base: number, rise: number, span: number, colour: number): void {
  const random = seedRandom(base);
  let ridge = `M${LEFT} ${base}`;
  repeat(LEFT + span, RIGHT + span, span, (x, index) => {
    const y = base - rise * (index % 2 === 0 ? uniform(random, 0.6, 1) : uniform(random, -0.1, 0.2));
    ridge += `S${x - span / 2} ${y} ${x} ${y}`;
  });
  fill(brush, `${ridge}V${BOTTOM}H${LEFT}z`, colour);
}

/** The scalloped edge of a mass of leaves, 100 px wide. */
const LEAVES =
  'M-42 16a13 13 0 0 1-4-24a14 14 0 0 1 13-20a16 16 0 0 1 22-13a16 16 0 0 1 26 1a15 15 0 0 1 20 15a13 13 0 0 1 11 20a13 13 0 0 1-6 22a16 16 0 0 1-25 10a20 20 0 0 1-30 0a17 17 0 0 1-27-11z';

/** Paints a mass of leaves about the origin, 100 px wide, lit from the upper left. */
export function paintFoliage(brush: Brush, colour: number): void {
  fill(brush, LEAVES, darken(colour, 0.2));
  at(brush, -4, -7, 0.84, () => fill(brush, LEAVES, colour));
  at(brush, -13, -19, 0.44, () => fill(brush, LEAVES, mix(colour, 0xffffc0, 0.2)));
  const sprigs =
    'M12-22q2-7 9-6q-1 7-9 6M20-4q4-6 10-3q-3 6-10 3M-30 2q-1-7 6-8q1 6-6 8M-4 6q2-7 9-6q-1 7-9 6';
  fill(brush, sprigs, mix(colour, 0xffffc0, 0.3));
}

/** Paints bushes. */
export function paintBushes(brush: Brush, colour: number, spots: readonly Spot[]): void {
  for (const [x, y, scale] of spots) at(brush, x, y, scale, () => paintFoliage(brush, colour));
}

/** Paints a round tree that stands on the origin, 130 px tall. */
export function paintTree(brush: Brush, colour: number): void {
  fill(brush, oval(8, 0, 36, 5), shadow(0.16));
  fill(brush, 'M-11 1q7-8 5-36l-16-26h7L0-44l13-18h7L6-34q-1 27 6 35z', BARK);
  fill(brush, 'M2 1q2-16 0-36l14-27h4L6-34q-1 27 6 35z', shadow(0.22));
  at(brush, 0, -84, 1, () => paintFoliage(brush, colour));
}

/** Paints a fir that stands on the origin, 70 px tall, with its tiers' tops in a second colour. */
export function paintFir(brush: Brush, colour: number, top: number): void {
  box(brush, -3, -10, 6, 11, BARK);
  repeat(0, 2, 1, (tier) =>
    at(brush, 0, -8 - tier * 18, 1 - tier * 0.22, () => {
      fill(brush, 'M-24 0L0-40 24 0q-24 6-48 0z', colour);
      fill(brush, 'M-18-10L0-40 18-10l-7-3-5 5-6-6-7 6-4-5z', top);
      fill(brush, 'M0-40L24 0Q14 3 4 3z', shadow(0.18));
    }),
  );
}

/** Paints a boulder that lies on the origin, 44 px wide. */
export function paintRock(brush: Brush, colour: number): void {
  fill(brush, 'M-22 0l4-13 12-8 17 3 9 9 2 9z', colour);
  fill(brush, 'M-18-13l12-8 17 3-9 7z', lighten(colour, 0.3));
  fill(brush, 'M2-11l9-7 9 9 2 9H6z', darken(colour, 0.22));
}

/** Paints a flower's head about the origin, 20 px wide. */
export function paintBlossom(brush: Brush, petals: number, colour: number, heart: number): void {
  const head = new Path2D();
  repeat(0, petals - 1, 1, (petal) => {
    const angle = (petal * TURN) / petals;
    head.addPath(oval(5.5 * Math.cos(angle), 5.5 * Math.sin(angle), 4.8, 18 / petals, angle));
  });
  fill(brush, head, colour);
  fill(brush, oval(0, 0, 2.8), heart);
}

/** Paints tufts of grass in an area, with a small flower on every third. */
export function paintGrass(brush: Brush, count: number, area: Area, grass: number, flowers: Colours): void {
  scatter(brush, count, area, (_, index) => {
    fill(brush, 'M-5 0l-4-9 6 5 2-10 3 10 7-6-4 10z', grass);
    if (index % 3 === 0)
      at(brush, 0, -13, 0.45, () => paintBlossom(brush, 5, cycle(flowers, index / 3), 0xffb52e));
  });
}

/** Paints a picket fence that stands at a height between two x. */
export function paintFence(brush: Brush, left: number, right: number, y: number, colour: number): void {
  for (const rail of [26, 12]) box(brush, left - 5, y - rail, right - left + 14, 4, darken(colour, 0.2));
  repeat(left, right, 15, (x) => fill(brush, `M${x} ${y}v-32l4.5-6 4.5 6v32z`, colour));
}
