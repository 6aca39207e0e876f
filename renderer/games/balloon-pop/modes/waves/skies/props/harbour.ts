import { css, darken } from '../../../../../../theme/colour';
import { LAMPLIGHT } from '../../../../../../theme/decorations';
import { fill, oval, stroke, type Brush } from '../../../../../../theme/paint';
import { box, fillWith, glow, shadow } from '../../../../../../theme/scenery';

const IRON = 0x2c1f4e;
const WHITEWASH = 0xffe6d6;
const CORAL = 0xe0605e;

/** Paints a lit lighthouse that stands on the origin, 200 px tall. */
export function paintLighthouse(brush: Brush): void {
  glow(brush, 0, -164, 62, LAMPLIGHT, 0.6);
  fillWith(brush, 'M-28 0L-16-146h32L28 0z', WHITEWASH, () => {
    for (const y of [-112, -54]) fill(brush, `M-30 ${y}l60-14v28l-60 14z`, CORAL);
    fill(brush, 'M-30 0V-150h24L-10 0z', shadow(0.25));
  });
  fill(brush, 'M-6 0v-15a7 7 0 0 1 14 0V0z', IRON);
  for (const y of [-136, -80]) box(brush, -2, y, 7, 11, IRON, 3);
  box(brush, -12, -176, 24, 28, LAMPLIGHT);
  box(brush, -4, -170, 8, 13, 0xffffff, 4);
  stroke(brush, 'M-12-176v28M12-176v28M-23-157h46M-23-157v10M23-157v10M0-192v-8', IRON, 2);
  box(brush, -25, -149, 50, 6, IRON, 2);
  fill(brush, 'M-18-175L0-194l18 19z', CORAL);
}

/** Paints a heap of rocks on the water at the origin, 180 px wide. */
export function paintRocks(brush: Brush): void {
  fill(brush, oval(0, 1, 100, 5), css(0xffd0c0, 0.35));
  fill(brush, 'M-92 0l16-26 24-6 14-14h74l16 16 22 6L90 0z', 0x3d2c62);
  fill(brush, 'M36-46l16 16-12 14-18-22zM52-30l22 6L90 0H68zM-30-40l24 8 8 20-22-10z', 0x80507e);
}

/** Paints a sailing boat on the water at the origin, 90 px tall, with a jib of a 0xRRGGBB colour. */
export function paintSailboat(brush: Brush, jib: number): void {
  fill(brush, oval(0, 3, 36, 4), shadow(0.25));
  fill(brush, 'M-2-84Q-12-44-34-17H-2z', WHITEWASH);
  fill(brush, 'M3-76Q26-50 32-17H3z', jib);
  stroke(brush, 'M0-10v-80', IRON, 2);
  fill(brush, 'M0-91l13 4-13 4z', CORAL);
  fill(brush, 'M-38-12h78Q34 0 24 2h-52q-8-4-10-14z', IRON);
  stroke(brush, 'M-36-11h74', CORAL, 2.5);
}

/** Paints a fishing boat on the water at the origin, 100 px long. */
export function paintTrawler(brush: Brush): void {
  fill(brush, oval(0, 3, 50, 5), shadow(0.25));
  stroke(brush, 'M16-16v-46L48-24M16-62L-12-44M16-50l-10 4', IRON, 1.6);
  box(brush, -24, -52, 8, 12, CORAL);
  box(brush, -30, -40, 34, 26, WHITEWASH);
  box(brush, -33, -43, 40, 5, IRON, 2);
  for (const x of [-25, -11]) box(brush, x, -33, 10, 9, 0xffb648, 2);
  fill(brush, 'M-48-16Q10-13 52-26Q48-6 34 3h-74z', 0x24708c);
  stroke(brush, 'M-48-16Q10-13 52-26', WHITEWASH, 3);
}

/** Paints a narrow gabled house of a 0xRRGGBB colour right of the origin, 60 px wide. */
export function paintGabledHouse(brush: Brush, height: number, colour: number): void {
  fill(brush, `M0 0v${-height}l30-32 30 32V0z`, colour);
  box(brush, 50, -height, 10, height, shadow(0.16));
  stroke(brush, `M-1 ${1 - height}l31-33 31 33`, darken(colour, 0.55), 5);
  fill(brush, oval(30, -height - 8, 4.5), LAMPLIGHT);
  for (let y = 8 - height; y < -44; y += 28)
    for (const x of [11, 35])
      box(brush, x, y, 13, 17, (x + y) % 3 === 0 ? darken(colour, 0.5) : LAMPLIGHT, 2);
  fill(brush, 'M22 0v-18a8 8 0 0 1 16 0V0z', darken(colour, 0.6));
}

/** Paints a lit lamp on a post that stands on the origin, 120 px tall. */
export function paintLampPost(brush: Brush): void {
  glow(brush, 0, -104, 44, LAMPLIGHT, 0.55);
  stroke(brush, 'M0 0v-94M-5 0H5', IRON, 4);
  fill(brush, 'M-5-95l-3-17H8L5-95z', LAMPLIGHT);
  fill(brush, 'M-11-111L0-122l11 11z', IRON);
}

/** Paints a barrel that stands on the origin, 30 px tall. */
export function paintBarrel(brush: Brush): void {
  fill(brush, oval(4, 0, 16, 3), shadow(0.25));
  fill(brush, 'M-10 0q-5-15 0-28h20q5 13 0 28z', 0xb86c48);
  stroke(brush, 'M-11-7q11 3 22 0M-11-20q11 3 22 0', IRON, 1.6);
  fill(brush, oval(0, -28, 10, 2.6), 0xe8a06c);
}
