// The four special balloons, each at the painted radius and with a mark of its own.
import { css, darken, lighten } from '../../../../../theme/colour';
import { at, fill, oval, star, stroke, TURN, type Brush } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { PAINTED_RADIUS, paintBody, paintBoldRubber, paintRubber, RUBBER } from '../../../art/balloon';

/** The 0xRRGGBB colour of each one's rubber. */
export const SPECIAL_RUBBER = { gold: 0xffc928, ice: 0xa8e8ff, bomb: 0x33364d, nested: 0x2fd9a6 } as const;

/** The share of a nested balloon's radius that the next one inside is shown with. */
const INNER_SHARE = 0.72;

const CROWN = 'M-19 15l-4-27 13 11 10-18 10 18 13-11-4 27z';

function paintSkin(brush: Brush, rubber: number, isBold: boolean): void {
  if (isBold) paintBoldRubber(brush, rubber);
  else paintRubber(brush, rubber);
}

/** Paints a gold balloon, which wears a crown. That is light, where a green's star is dark. */
export function paintGold(brush: Brush, isBold: boolean): void {
  const ink = isBold ? COLOURS.black : 0x7a3d00;
  paintSkin(brush, SPECIAL_RUBBER.gold, isBold);
  stroke(brush, CROWN, ink, 11);
  fill(brush, CROWN, COLOURS.white);
  stroke(brush, CROWN, COLOURS.white, 2);
}

/** Paints a six-armed snowflake that reaches 25 pixels. */
export function paintSnowflake(brush: Brush, colour: number, width: number): void {
  brush.save();
  for (let arm = 0; arm < 6; arm++) {
    stroke(brush, 'M0 0v-25M-7-21l7 6 7-6', colour, width);
    brush.rotate(TURN / 6);
  }
  brush.restore();
}

/** Paints an ice balloon, with its snowflake. */
export function paintIce(brush: Brush, isBold: boolean): void {
  paintSkin(brush, SPECIAL_RUBBER.ice, isBold);
  if (!isBold) fill(brush, 'M-34 18L20-33l8 6L-29 26zM-14 36L37-12l2 6L-7 38z', css(COLOURS.white, 0.45));
  paintSnowflake(brush, isBold ? COLOURS.black : 0x1450b4, isBold ? 5.5 : 4.5);
}

/** Paints a bomb: black, with a blast on it. */
export function paintBomb(brush: Brush, isBold: boolean): void {
  paintSkin(brush, isBold ? COLOURS.black : SPECIAL_RUBBER.bomb, isBold);
  if (!isBold) stroke(brush, oval(0, 0, PAINTED_RADIUS - 1.5), 0xb9bfe0, 3);
  fill(brush, star(9, 27, 15), isBold ? COLOURS.yellow : COLOURS.orange);
  if (!isBold) fill(brush, star(9, 20, 11), COLOURS.yellow);
  fill(brush, oval(0, 0, 7), isBold ? COLOURS.black : COLOURS.white);
}

/** Paints a bomb's cap and fuse, in 26 × 26 pixels whose bottom edge stands on the bomb. */
export function paintFuse(brush: Brush): void {
  const fuse = 'M0 6q-2-12 8-13';
  stroke(brush, fuse, COLOURS.night, 6);
  stroke(brush, fuse, 0xf3dcae, 3);
  fill(brush, 'M-8 13V5h16v8z', 0xb9bfe0);
  stroke(brush, 'M-8 13V5h16v8', COLOURS.night, 2);
}

/** Paints a nested balloon, through which the one or two inside it are seen. */
export function paintNested(brush: Brush, inside: number, isBold: boolean): void {
  if (inside === 0) {
    paintBody(brush, 'green', isBold);
    return;
  }
  const rubber = inside > 1 ? SPECIAL_RUBBER.nested : lighten(RUBBER.green, 0.55);
  paintSkin(brush, rubber, isBold);
  at(brush, 0, 0, INNER_SHARE, () => {
    fill(
      brush,
      oval(0, 0, PAINTED_RADIUS + 4.5),
      isBold ? COLOURS.black : darken(SPECIAL_RUBBER.nested, 0.65),
    );
    paintNested(brush, inside - 1, isBold);
  });
}
