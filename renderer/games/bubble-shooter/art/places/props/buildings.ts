import { pick, seedRandom, uniform } from '#shared/engine/random';
import { css, darken, lighten } from '../../../../../theme/colour';
import { LAMPLIGHT } from '../../../../../theme/decorations';
import { fill, oval, stroke, type Brush, type Ink } from '../../../../../theme/paint';
import {
  across,
  box,
  cycle,
  glow,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  shadow,
  type Area,
  type Colours,
} from '../../../../../theme/scenery';

/** The colour of wrought iron. */
export const IRON = 0x2a2340;

/** The tops of far houses, 43 px wide: flat, gabled, with a spire, with a chimney and domed. */
const ROOFLINES = ['h43', 'l21-16 22 16', 'h12l9-38 9 38h13', 'h6v-12h7v12h30', 'h5a16 18 0 0 1 33 0h5'];

/** An opening with a round top, as a path, by its top left corner. */
export function arch(x: number, y: number, width: number, height: number): string {
  const radius = width / 2;
  return `M${x} ${y + height}V${y + radius}a${radius} ${radius} 0 0 1 ${width} 0V${y + height}z`;
}

/** Paints a wall of bricks or blocks of a length, some lighter and some darker. */
export function paintMasonry(
  brush: Brush,
  [left, top, right, bottom]: Area,
  length: number,
  colour: number,
): void {
  const height = length * 0.45;
  box(brush, left, top, right - left, bottom - top, darken(colour, 0.14));
  const shades: Colours = [colour, lighten(colour, 0.1), colour, darken(colour, 0.07), colour];
  repeat(top, bottom - 2, height, (y, row) =>
    repeat(left - ((row % 2) * length) / 2, right - 2, length, (x, column) => {
      const from = Math.max(left, x);
      const width = Math.min(right, x + length - 1.4) - from;
      box(
        brush,
        from,
        y,
        width,
        Math.min(bottom - y, height - 1.4),
        cycle(shades, row * row + column * (row + 2)),
      );
    }),
  );
}

/** Paints rows of round roof tiles that fill an area. */
export function paintTiles(
  brush: Brush,
  [left, top, right, bottom]: Area,
  size: number,
  colour: number,
): void {
  const scallops = `q${size / 2} ${size * 0.7} ${size} 0`.repeat(Math.ceil((right - left) / size) + 1);
  repeat(top, bottom, size * 0.7, (y, row) =>
    fill(
      brush,
      `M${left - ((row % 2) * size) / 2} ${y}${scallops}z`,
      row % 2 === 0 ? darken(colour, 0.16) : lighten(colour, 0.1),
    ),
  );
}

/** Paints a window of four panes with a sill, by its top left corner. */
export function paintWindow(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  glass: Ink,
  frame: number,
): void {
  const bar = width / 12;
  box(brush, x - bar, y - bar, width + 2 * bar, height + 2 * bar, frame, bar);
  box(brush, x, y, width, height, glass);
  box(brush, x, y, width, height * 0.14, shadow(0.18));
  box(brush, x + (width - bar) / 2, y, bar, height, frame);
  box(brush, x, y + height * 0.45, width, bar, frame);
  box(brush, x - 2 * bar, y + height + bar, width + 4 * bar, 1.5 * bar, darken(frame, 0.2));
}

/** Paints a fluted column about an x, between two heights. */
export function paintColumn(
  brush: Brush,
  x: number,
  top: number,
  bottom: number,
  width: number,
  colour: number,
): void {
  const left = x - width / 2;
  const roundness = across(brush, left, left + width, [
    colour,
    lighten(colour, 0.3),
    colour,
    darken(colour, 0.3),
  ]);
  box(brush, left, top, width, bottom - top, roundness);
  for (const share of [0.25, 0.5, 0.75]) box(brush, left + width * share, top, 1, bottom - top, shadow(0.14));
  for (const y of [top, bottom - width * 0.4])
    box(brush, left - width * 0.2, y, width * 1.4, width * 0.4, lighten(colour, 0.2), 2);
}

/** Paints a far town that stands on a height, with roofs, spires and lit windows. */
export function paintSkyline(brush: Brush, base: number, tallest: number, colour: number): void {
  const random = seedRandom(base + tallest);
  repeat(LEFT, RIGHT, 42, (x) => {
    const top = base - tallest * uniform(random, 0.35, 1);
    const roof = pick(random, ROOFLINES);
    fill(brush, `M${x} ${base}V${top}${roof}V${base}z`, colour);
    repeat(top + 10, base - 12, 19, (y) =>
      box(brush, x + pick(random, [8, 19, 30]), y, 4, 6, css(LAMPLIGHT, 0.7)),
    );
  });
}

/** Paints a lit lantern about the origin, 40 px tall. */
export function paintLantern(brush: Brush): void {
  glow(brush, 0, 0, 46, LAMPLIGHT, 0.75);
  fill(brush, 'M-11-10h22L7 13H-7z', lighten(LAMPLIGHT, 0.45));
  stroke(brush, 'M-11-10h22L7 13H-7zM0-10v23', IRON, 1.8);
  fill(brush, 'M-15-9L-3-19 0-25 3-19 15-9zM-6 13H6L0 21z', IRON);
}

/** Paints a cat without its tail that sits on the origin, 50 px tall. */
export function paintCat(brush: Brush, colour: number): void {
  mirrored(brush, 0, () => {
    fill(brush, 'M-1 0h13q8-16-5-30H-1zM3-46l9-8 1 16z', colour);
    fill(brush, oval(0, -37, 13, 11), colour);
    fill(brush, 'M6-46l4.5-4 .5 7z', 0xff9fb0);
    fill(brush, oval(5, -1.5, 4.5, 2.6), lighten(colour, 0.75));
  });
  fill(brush, oval(0, -17, 5, 9), lighten(colour, 0.75));
  mirrored(brush, 0, () => {
    fill(brush, oval(5.2, -38, 2.8), 0xeaff8a);
    fill(brush, oval(5.2, -38, 1.1, 2.3), IRON);
    stroke(brush, 'M7-33l11-2M7-32l10 2', lighten(colour, 0.75), 0.7);
  });
  fill(brush, 'M-2-34.5h4L0-32z', 0xff9fb0);
}
