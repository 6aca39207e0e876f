// What stands in the valley. Each stands on its origin.
import { css, darken, lighten, mix } from '../../../../../theme/colour';
import { LAMPLIGHT } from '../../../../../theme/decorations';
import { fill, oval, stroke, TURN, type Brush } from '../../../../../theme/paint';
import { box, fillWith, glow, mirrored, repeat, turned } from '../../../../../theme/scenery';
import type { Light } from './lights';

const WOOD = 0x8a5a44;
const PLASTER = 0xfff4e0;

/** A colour as it looks in this light. */
export function lit({ haze, hazeShare }: Light, colour: number): number {
  return mix(colour, haze, hazeShare);
}

/** A sun or a moon that dozes, about its middle. */
export function paintOrb(brush: Brush, colour: number): void {
  const ink = css(darken(colour, 0.45), 0.7);
  glow(brush, 0, 0, 190, colour, 0.55);
  fill(brush, oval(0, 0, 46), colour);
  mirrored(brush, 0, () => {
    stroke(brush, 'M10-8q7 7 14 0M0 12q5 0 8-4', ink, 2.4);
    fill(brush, oval(27, 5, 7, 4.5), css(0xff8f8f, 0.35));
  });
}

/** A heap of cloud, 150 pixels wide. */
export function paintCloud(brush: Brush, { cloud, sky }: Light): void {
  const shape = 'M-70 0a17 17 0 0 1 4-33a26 26 0 0 1 42-17a33 33 0 0 1 62 10a21 21 0 1 1 20 40z';
  fillWith(brush, shape, mix(cloud, sky[0], 0.22), () => {
    brush.translate(-3, -8);
    fill(brush, shape, cloud);
  });
}

/** A round tree, whose leaves have a 0xRRGGBB colour. */
export function paintTree(brush: Brush, light: Light, leaves: number): void {
  const crown = 'M-16-20a15 15 0 0 1-6-27a22 22 0 0 1 44 0a15 15 0 0 1-6 27z';
  fillWith(brush, crown, lit(light, darken(leaves, 0.18)), () => {
    fill(brush, oval(-7, -50, 26, 24), lit(light, leaves));
    fill(brush, oval(-9, -57, 8, 5, -0.5), lit(light, lighten(leaves, 0.3)));
  });
  stroke(brush, 'M0 0v-32M0-18l8-9', lit(light, WOOD), 4);
}

function paintWindow(brush: Brush, light: Light, x: number, y: number): void {
  if (light.hasLamps) glow(brush, x + 4, y + 5, 22, LAMPLIGHT, 0.6);
  box(brush, x, y, 8, 10, light.hasLamps ? LAMPLIGHT : 0x6fa8d6, 2);
}

/** A cottage, whose roof has a 0xRRGGBB colour. */
export function paintCottage(brush: Brush, light: Light, roof: number): void {
  box(brush, -22, -26, 44, 28, lit(light, PLASTER), 2);
  box(brush, 9, -48, 7, 16, lit(light, WOOD));
  fill(brush, 'M-28-23L-14-44H14L28-23z', lit(light, roof));
  box(brush, -15, -16, 10, 18, lit(light, WOOD), 3);
  paintWindow(brush, light, 5, -17);
}

/** How far above a mill's foot its sails turn. */
export const HUB_HEIGHT_PX = 74;

/** A mill without its sails. */
export function paintMill(brush: Brush, light: Light): void {
  fillWith(brush, 'M-24 4L-14-70H14L24 4z', lit(light, PLASTER), () =>
    fill(brush, 'M6-70H30V4H11z', lit(light, darken(PLASTER, 0.14))),
  );
  fill(brush, 'M-18-68Q0-104 18-68z', lit(light, 0x7a6ad0));
  box(brush, -6, -16, 12, 20, lit(light, WOOD), 4);
  paintWindow(brush, light, -4, -44);
}

/** A mill's sails about their hub, 108 pixels across. */
export function paintSails(brush: Brush): void {
  repeat(0, 3, 1, (sail) =>
    turned(brush, 0, 0, (sail * TURN) / 4, () => {
      box(brush, 0, -50, 13, 38, PLASTER, 2);
      stroke(brush, 'M0 0V-50H13V-12H0M0-22h13M0-31h13M0-40h13', WOOD, 1.4);
    }),
  );
  fill(brush, oval(0, 0, 4), WOOD);
}

/** A paper boat about its middle, 52 × 32 pixels. */
export function paintBoat(brush: Brush): void {
  fill(brush, 'M-12 5L0-15L12 5z', 0xffffff);
  fill(brush, 'M0-15L12 5H0z', 0xdfe3f7);
  fill(brush, 'M-25 0L0 5L25 0L15 15H-15z', 0xfff6e6);
  fill(brush, 'M0 5L25 0L15 15z', 0xecdcc8);
}

/** A sheep that faces right. */
export function paintSheep(brush: Brush, light: Light): void {
  const dark = lit(light, 0x4a3d5c);
  stroke(brush, 'M-7 0v-8M6 0v-8', dark, 2.6);
  repeat(0, 6, 1, (tuft) =>
    fill(brush, oval(9 * Math.cos(tuft * 0.9), 5 * Math.sin(tuft * 0.9) - 14, 6.5), lit(light, 0xffffff)),
  );
  fill(brush, oval(0, -14, 9, 6), lit(light, 0xffffff));
  fill(brush, oval(15, -15, 6, 4.6, 0.5), dark);
}

/** A small flower, whose petals have a 0xRRGGBB colour. */
export function paintFlower(brush: Brush, light: Light, colour: number): void {
  stroke(brush, 'M0 0q-2-8 0-16M0-3q4-6 8-6', lit(light, 0x2c8a52), 1.8);
  repeat(0, 4, 1, (petal) =>
    turned(brush, 0, -17, (petal * TURN) / 5, () => fill(brush, oval(0, -4, 2.8, 3.6), lit(light, colour))),
  );
  fill(brush, oval(0, -17, 2.2), lit(light, 0xffc22e));
}
