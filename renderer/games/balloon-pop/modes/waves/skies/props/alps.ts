import { css } from '../../../../../../theme/colour';
import { LAMPLIGHT } from '../../../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../../../theme/paint';
import { box, fillWith, glow, repeat, shadow } from '../../../../../../theme/scenery';

const SNOW = 0xe6eeff;

/** The colour of cables and pylons. */
export const STEEL = 0x161c48;

/** Paints a mountain with its top at the origin, 300 px tall, in 0xRRGGBB colours. */
export function paintPeak(brush: Brush, rock: number, snow: number): void {
  fillWith(brush, 'M0 0l30 36 14 2 46 66 18 4 150 192H-260l130-160 22-6 44-72 18-6z', rock, () => {
    fill(brush, 'M-120 0h240v128l-44-26-8 30-30-40-18 46-24-48-28 34-8-34-44 40-36 6z', snow);
    fill(brush, 'M0 0l8 44-18 34 20 50-22 60 20 112H-270V0z', css(0x1a2270, 0.36));
  });
}

/** Paints a snowy fir that stands on the origin, 84 px tall. */
export function paintFir(brush: Brush): void {
  fill(brush, oval(-4, 0, 22, 3.5), shadow(0.16));
  box(brush, -3, -12, 6, 12, STEEL);
  repeat(0, 3, 1, (tier) =>
    at(brush, 0, -9 - tier * 18, 1 - tier * 0.2, () => {
      fill(brush, 'M-26 0Q-8-16 0-42Q8-16 26 0q-26 6-52 0z', 0x17495e);
      fill(brush, 'M-13-14Q-4-27 0-42Q6-22 18-8q-8 1-13-6q-4 5-9-1q-4 3-9 1z', 0xc4d6f8);
    }),
  );
}

/** Paints a lit log cabin that stands on the origin, 100 px wide. */
export function paintCabin(brush: Brush): void {
  fill(brush, oval(0, 4, 58, 8), css(LAMPLIGHT, 0.35));
  box(brush, 20, -72, 10, 26, 0x565080);
  fillWith(brush, 'M-40 0v-36L0-64l40 28V0z', 0x7a4a44, () =>
    repeat(-56, -6, 7, (y) => box(brush, -40, y, 80, 1.3, shadow(0.3))),
  );
  stroke(brush, 'M-48-30L0-63l48 33', 0x45283a, 6);
  stroke(brush, 'M-49-35L0-69l49 34M20-73h10', SNOW, 7);
  for (const x of [-22, 22]) {
    glow(brush, x, -20, 22, LAMPLIGHT, 0.5);
    box(brush, x - 7, -27, 14, 14, LAMPLIGHT, 2);
    stroke(brush, `M${x}-27v14m-7-7h14`, 0x45283a, 1.4);
  }
  box(brush, -7, -24, 14, 24, 0x45283a, 2);
}

/** Paints a cable car that hangs from the origin, 44 px wide. */
export function paintCableCar(brush: Brush): void {
  glow(brush, 0, 36, 46, LAMPLIGHT, 0.25);
  stroke(brush, 'M0 0q7 10 0 22', STEEL, 3);
  fill(brush, oval(0, 0, 4), STEEL);
  fill(brush, 'M-18 22h36l4 20-4 14h-36l-4-14z', 0xf08a3c);
  for (const x of [-16, -4.5, 7]) box(brush, x, 28, 9, 12, 0xfff0bc, 2);
  box(brush, -20, 45, 40, 3, shadow(0.25));
  box(brush, -19, 19, 38, 5, SNOW, 2.5);
}

/** Paints a pylon with its top at the origin, 100 px tall. */
export function paintPylon(brush: Brush): void {
  stroke(brush, 'M-12 100L-2 0h4l10 100M-14 2h28M-4 20l10 24-14 24 20 30', STEEL, 3);
}

/** Paints a snowman that stands on the origin, 70 px tall. */
export function paintSnowman(brush: Brush): void {
  stroke(brush, 'M-14-28l-16-10M14-28l16-12', 0x45283a, 2);
  fill(brush, oval(0, -17, 20, 18), SNOW);
  fill(brush, oval(0, -44, 13), SNOW);
  stroke(brush, 'M-10-33q10 5 20 0M6-31l3 12', 0xe0605e, 4.5);
  fill(brush, 'M-14-53h28v-3H9v-13H-9v13h-5z', STEEL);
  stroke(brush, 'M-5-47v1M4-47v1M-1-21v1M-1-12v1', STEEL, 2.6);
  fill(brush, 'M0-44l-13 4 13 1z', 0xf08a3c);
}
