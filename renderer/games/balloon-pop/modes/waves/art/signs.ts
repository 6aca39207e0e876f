import { HEART } from '../../../../../theme/decorations';
// What points things out on the field: outlines, warnings, frost and a broken heart.
import { css } from '../../../../../theme/colour';
import { at, blend, fill, oval, star, stroke, type Brush } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';

/** The size of one piece of the frost along an edge. */
export const FROST_TILE = { width: 50, height: 34 };

const { night, white } = COLOURS;

/** Paints what lies behind a balloon that would pop: a smooth disc, or a jagged one if a red would pop too. */
export function paintHalo(brush: Brush, radius: number, hasRed: boolean, isBold: boolean): void {
  const shape = hasRed ? star(Math.round(5 + radius / 4), radius - 1, radius - 8) : oval(0, 0, radius - 1);
  fill(brush, shape, hasRed ? COLOURS.yellow : white);
  stroke(brush, shape, night, 1.8);
  // A bold balloon has a white rim of its own, from which a gap sets this off.
  if (isBold) fill(brush, oval(0, 0, radius - (hasRed ? 9 : 5.5)), COLOURS.black);
}

/** Paints a warning triangle, in 32 × 30 pixels. */
export function paintWarning(brush: Brush): void {
  const triangle = 'M0-11l12 22h-24z';
  stroke(brush, triangle, night, 7);
  stroke(brush, triangle, COLOURS.yellow, 3);
  fill(brush, triangle, COLOURS.yellow);
  stroke(brush, 'M0-4v7M0 8.5h.01', night, 3.5);
}

/** Paints a broken heart, in 48 × 48 pixels. */
export function paintBrokenHeart(brush: Brush): void {
  at(brush, -24, -24, 2, () => {
    stroke(brush, HEART, white, 2.6);
    fill(brush, HEART, COLOURS.red);
    stroke(brush, 'M12 6l-2 4.5 3.5 3-2.5 3.5 1 4', night, 1.8);
  });
}

/** Paints the arrow that shows where a green has left, in 36 × 32 pixels. */
export function paintEscape(brush: Brush): void {
  const arrows = 'M-12-11l12 10 12-10M-12 1l12 10 12-10';
  stroke(brush, arrows, night, 9);
  stroke(brush, arrows, COLOURS.orange, 5);
}

/** Paints the small cross of a click on nothing, in 24 × 24 pixels. */
export function paintMiss(brush: Brush): void {
  const cross = 'M-7-7l14 14M7-7l-14 14';
  stroke(brush, cross, night, 8);
  stroke(brush, cross, COLOURS.muted, 4);
}

/** Paints icicles that hang from the top of a {@link FROST_TILE}. */
export function paintIcicles(brush: Brush): void {
  const edge = 'M-25-9l5 14 5-13 7 23 6-23 5 10 4-10 7 18 6-18 2 5 3-6';
  const ice = blend(brush.createLinearGradient(0, -17, 0, 17), css(white), css(COLOURS.cyan));
  fill(brush, `${edge}V-17h-50z`, ice);
  stroke(brush, edge, 0x1450b4, 1.5);
}
