// The giants' bodies, on a circle of radius 100. Nothing reaches past it, since that is what can be hit.
import type { GiantPlan } from '#shared/games/balloon-pop/modes/waves/wave-schema';
import { css, darken, lighten } from '../../../../../theme/colour';
import { at, blend, fill, oval, star, stroke, type Brush, type Painter } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';

/** Which giant it is. */
export type Way = GiantPlan['way'];

/** The radius of the grid on which a giant is painted. */
export const GIANT_GRID = 100;

/** The 0xRRGGBB colour of each giant's skin. */
export const GIANT_SKINS: Record<Way, number> = {
  swells: 0xe3a2ff,
  dodges: 0xffcf9e,
  armoured: 0xa9b6cf,
  splits: 0xfff0b8,
};

const NAVY = 0x1d2f7a;

function paintBigPuff(brush: Brush): void {
  const skin = GIANT_SKINS.swells;
  for (const width of [82, 50, 17])
    fill(brush, oval(0, 0, width, 101), width === 50 ? skin : lighten(skin, 0.4));
  stroke(brush, 'M-4-62c-22-8-12-32 6-27 12 4 8 18-2 15', darken(skin, 0.5), 5);
  for (const x of [-62, 62]) {
    fill(brush, oval(x, 26, 25, 22), 0xff93c9);
    fill(brush, oval(x - 8, 17, 7, 4, -0.6), css(COLOURS.white, 0.7));
  }
}

function paintSkipper(brush: Brush): void {
  fill(brush, 'M-100 44Q0 92 100 44v60h-200z', COLOURS.white);
  for (const y of [47, 70]) stroke(brush, `M-100 ${y}Q0 ${y + 48} 100 ${y}`, 0x2f62d9, 11);
  fill(brush, 'M-100-100h200v58Q0-66-100-42z', COLOURS.white);
  stroke(brush, 'M-100-40Q0-68 100-40', NAVY, 15);
  stroke(brush, 'M-100-40Q0-68 100-40', COLOURS.yellow, 3);
  stroke(brush, 'M0-89v21M-6-84H6M-12-76q3 9 12 8 9 1 12-8', NAVY, 4);
  for (const x of [-64, 64]) fill(brush, oval(x, 22, 15, 11), 0xffa184);
}

function paintIronsides(brush: Brush): void {
  const skin = GIANT_SKINS.armoured;
  const seam = darken(skin, 0.65);
  for (const plate of ['M-100-100h200v64Q0-66-100-36z', 'M-100 40Q0 100 100 40v64h-200z']) {
    fill(brush, plate, darken(skin, 0.3));
    stroke(brush, plate, seam, 4);
  }
  fill(brush, 'M-11-100h22v52l-11 12-11-12z', 0xe8b23c);
  stroke(brush, 'M-11-100v52l11 12 11-12v-52', seam, 3.5);
  stroke(brush, 'M-73-42v95M73-42v95', seam, 3);
  const rivets = [
    [26, -61],
    [47, -59],
    [67, -55],
    [85, -20],
    [86, 2],
    [84, 24],
    [12, 81],
    [34, 78],
    [54, 72],
  ] as const;
  for (const [x, y] of rivets) {
    for (const side of [-1, 1]) {
      fill(brush, oval(side * x, y + 1, 4.8), seam);
      fill(brush, oval(side * x, y, 3.5), lighten(skin, 0.7));
    }
  }
}

function paintOldMoon(brush: Brush): void {
  const skin = GIANT_SKINS.splits;
  const craters = [
    [-72, 22, 13],
    [70, 34, 15],
    [-44, 68, 11],
    [34, 76, 9],
    [80, -6, 7],
    [-8, 86, 6],
  ] as const;
  for (const [x, y, radius] of craters) {
    fill(brush, oval(x, y, radius), darken(skin, 0.28));
    fill(brush, oval(x + 1.5, y + 2, radius - 2), darken(skin, 0.14));
  }
  fill(brush, 'M-100-100h200v50Q0-76-100-36z', 0x6a55e0);
  for (const [x, y] of [
    [-42, -76],
    [-8, -83],
    [26, -80],
  ] as const)
    at(brush, x, y, 1, () => fill(brush, star(5, 7, 3.2), COLOURS.yellow));
  stroke(brush, 'M-100-36Q0-76 100-50', COLOURS.white, 13);
  fill(brush, 'M44-92q40 16 38 52-12-22-34-28z', 0x5140bd);
  fill(brush, oval(79, -35, 13), darken(skin, 0.3));
  fill(brush, oval(79, -37, 12), COLOURS.white);
}

const COSTUMES: Record<Way, Painter> = {
  swells: paintBigPuff,
  dodges: paintSkipper,
  armoured: paintIronsides,
  splits: paintOldMoon,
};

function paintShine(brush: Brush): void {
  const shade = brush.createRadialGradient(-22, -28, 50, -12, -16, 122);
  const night = (alpha: number): string => css(0x241060, alpha);
  fill(brush, oval(0, 0, GIANT_GRID), blend(shade, night(0), night(0.08), night(0.45)));
  fill(brush, oval(-56, -63, 19, 7, -0.75), css(COLOURS.white, 0.75));
  fill(brush, oval(-77, -40, 4), css(COLOURS.white, 0.6));
}

/** Paints a giant with no face. */
export function paintGiantBody(brush: Brush, way: Way, isBold: boolean): void {
  const body = oval(0, 0, GIANT_GRID);
  brush.save();
  brush.clip(body);
  fill(brush, body, GIANT_SKINS[way]);
  COSTUMES[way](brush);
  if (!isBold) paintShine(brush);
  stroke(brush, body, isBold ? COLOURS.white : darken(GIANT_SKINS[way], 0.8), 7);
  brush.restore();
}

/** Where a giant's plasters go, in order, and how far each is turned, in radians. */
export const PLASTERS = [
  { x: 48, y: -64, turn: 0.5 },
  { x: -56, y: 56, turn: -0.2 },
  { x: 74, y: 10, turn: 1.1 },
  { x: -26, y: -72, turn: 0.1 },
  { x: 30, y: 74, turn: 0.4 },
] as const;

/** Paints two crossed plasters, in 40 × 40 of the grid. */
export function paintPlaster(brush: Brush): void {
  for (const strip of ['M-11-11l22 22', 'M11-11l-22 22']) {
    stroke(brush, strip, 0x6b4420, 15);
    stroke(brush, strip, 0xf7d9a8, 11);
  }
  for (const [x, y] of [
    [-3, 0],
    [3, 0],
    [0, -3],
    [0, 3],
  ] as const)
    fill(brush, oval(x, y, 1), 0x6b4420);
}
