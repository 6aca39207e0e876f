import { darken, lighten } from '../../../../../../theme/colour';
import { fill, oval, stroke, TURN, type Brush } from '../../../../../../theme/paint';
import { box, fillWith, repeat, shadow, shine, turned } from '../../../../../../theme/scenery';

const CREAM = 0xfff3da;
const TIMBER = 0x7a4a32;
const TILES = 0xd9684a;

/** Paints a windmill that stands on the origin, 190 px tall with its sails. */
export function paintWindmill(brush: Brush): void {
  fill(brush, oval(-10, 0, 46, 6), shadow(0.15));
  fillWith(brush, 'M-32 0L-19-108h38L32 0q-32 6-64 0z', CREAM, () => {
    box(brush, -34, -16, 68, 22, 0xc9b8a6);
    fill(brush, 'M-34 6V-110h26L-14 6z', shadow(0.14));
  });
  fill(brush, 'M-8 3v-20a8 8 0 0 1 16 0V3z', TIMBER);
  box(brush, -5, -66, 10, 14, 0x4a6fb0, 4);
  stroke(brush, 'M-34-36h68M-34-44h68M-34-44v8M-17-44v8M0-44v8M17-44v8M34-44v8', TIMBER, 2);
  fill(brush, 'M-24-106Q-20-132 0-140Q20-132 24-106z', TILES);
  repeat(0, 3, 1, (sail) =>
    turned(brush, 0, -114, 0.55 + (sail * TURN) / 4, () => {
      box(brush, 1, -76, 18, 60, shine(0.92));
      stroke(brush, 'M0-76h19v60H0M0-61h19M0-46h19M0-31h19M10-76v60', 0xc29a72, 1);
      stroke(brush, 'M0 0v-79', TIMBER, 3);
    }),
  );
  fill(brush, oval(0, -114, 5), darken(TIMBER, 0.3));
}

/** Paints a cottage that stands on the origin, 70 px wide. */
export function paintCottage(brush: Brush): void {
  box(brush, -32, -26, 64, 27, CREAM);
  box(brush, -32, -26, 64, 5, shadow(0.15));
  box(brush, 12, -54, 8, 14, darken(TILES, 0.3));
  fill(brush, 'M-38-25l12-22h52l12 22z', TILES);
  box(brush, -5, -17, 10, 18, TIMBER, 2);
  for (const x of [-24, 14]) box(brush, x, -17, 10, 9, 0x4a6fb0, 2);
}

/** Paints a slim tree that stands on the origin, 100 px tall. */
export function paintPoplar(brush: Brush): void {
  fill(brush, oval(-6, 0, 18, 3), shadow(0.15));
  box(brush, -2.5, -16, 5, 16, TIMBER);
  fillWith(brush, 'M0-100C22-70 28-12 0-11C-28-12-22-70 0-100z', 0x1f7050, () =>
    fill(brush, 'M0-100C-2-60-14-40 6-18L30-20V-100z', 0x35925a),
  );
}

/** Paints a sheep that stands on the origin, 44 px long. */
export function paintSheep(brush: Brush): void {
  stroke(brush, 'M-10-8V0M-4-8V0M5-8V0M10-8V0', 0x463a52, 2.6);
  fill(
    brush,
    'M-14-8a7 7 0 0 1-2-13a8 8 0 0 1 12-5a8 8 0 0 1 13 1a7 7 0 0 1 7 11a7 7 0 0 1-9 7q-11 4-21-1z',
    0xfffaf0,
  );
  fill(brush, oval(18, -17, 7, 5, 0.7), 0x463a52);
  fill(brush, oval(12, -21, 4, 2, -0.4), 0x463a52);
  fill(brush, oval(19, -18.5, 1), shine(1));
}

/** Paints a fence that runs right from the origin, 130 px long. */
export function paintFence(brush: Brush): void {
  stroke(brush, 'M-4-18h134M-4-8h134', 0xd9c4a4, 3);
  repeat(0, 126, 21, (x) => fill(brush, `M${x - 3} 0v-24l3-4 3 4V0z`, CREAM));
}

/** Paints a striped hot-air balloon of a 0xRRGGBB colour about the origin, 76 px wide. */
export function paintHotAirBalloon(brush: Brush, colour: number): void {
  stroke(brush, 'M-10 48l4 18M10 48L6 66', TIMBER, 1.2);
  fillWith(brush, 'M-10 50C-18 32-38 20-38-6a38 36 0 0 1 76 0C38 20 18 32 10 50z', colour, () => {
    fill(brush, 'M-6 50C-40-4-30-42 0-43S40-4 6 50z', CREAM);
    fill(brush, 'M-2 50C-14-4-12-42 0-43S14-4 2 50z', lighten(colour, 0.1));
    fill(brush, 'M-40-44h30C-34-20-22 24 0 52h-40z', shadow(0.13));
    box(brush, -20, 43, 40, 8, darken(colour, 0.3));
  });
  box(brush, -8, 64, 16, 12, 0xb57c44, 3);
  box(brush, -9, 63, 18, 3, TIMBER, 1.5);
}
