import { css } from '../../../../../../theme/colour';
import { at, blend, fill, type Brush, type Ink, type Painter } from '../../../../../../theme/paint';
import { band, BOTTOM, box, LEFT, RIGHT, TOP } from '../../../../../../theme/scenery';

/** Where something stands, in logical pixels, and its scale. */
export type Spot = readonly [x: number, y: number, scale: number];

/** The height of the far horizon, in logical pixels. */
export const HORIZON = 540;

/** Paints the same thing at each spot. */
export function paintEach(brush: Brush, spots: readonly Spot[], paint: Painter): void {
  for (const [x, y, scale] of spots) at(brush, x, y, scale, paint);
}

/** Fills all above the horizon with 0xRRGGBB colours, each at its own height, so that the glow can stay low. */
export function paintAir(brush: Brush, stops: readonly (readonly [y: number, colour: number])[]): void {
  const gradient = brush.createLinearGradient(0, TOP, 0, HORIZON);
  for (const [y, colour] of stops) gradient.addColorStop((y - TOP) / (HORIZON - TOP), css(colour));
  band(brush, TOP, BOTTOM, gradient);
}

/** Fills all below a path that runs from the scenery's left edge to its right. */
export function paintLand(brush: Brush, ridge: string, ink: Ink): void {
  fill(brush, `${ridge}H${RIGHT}V${BOTTOM}H${LEFT}z`, ink);
}

/** Paints a heaped cloud, 190 px wide, that fades toward its base at the origin. */
export function paintCloud(brush: Brush, colour: number, alpha: number): void {
  const heap =
    'M-95 0q6-14 26-13a20 20 0 0 1 30-15a30 30 0 0 1 56-6a21 21 0 0 1 33 14a16 16 0 0 1 22 9q18 0 23 11z';
  fill(
    brush,
    heap,
    blend(brush.createLinearGradient(0, -50, 0, 0), css(colour, alpha), css(colour, alpha * 0.3)),
  );
}

/** Paints a long thin cloud, 220 px wide, about the origin. */
export function paintWisp(brush: Brush, ink: Ink): void {
  box(brush, -110, 0, 190, 8, ink, 4);
  box(brush, -60, -7, 96, 7, ink, 3.5);
  box(brush, 0, 8, 110, 6, ink, 3);
}

/** Paints a bird in flight, 24 px wide. */
export function paintBird(brush: Brush, ink: Ink): void {
  fill(brush, 'M-12-3Q-5-8 0-1Q6-9 13-5Q6-5 0 3Q-5-4-12-3z', ink);
}
