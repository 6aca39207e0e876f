import type { Point } from '#shared/engine/geometry';
import { css, darken, lighten } from './colour';
import { fill, oval, star, stroke, type Brush } from './paint';
import {
  across,
  box,
  cycle,
  repeat,
  scatter,
  shadow,
  shine,
  turned,
  type Area,
  type Colours,
} from './scenery';

/** The light of a lamp or a window. */
export const LAMPLIGHT = 0xffe08a;

/** Gold or brass, from its highlight to its shade. */
export const GOLD = { light: 0xffeb9c, plain: 0xf6bd3c, dark: 0xb9761f } as const;

/** A cord between two points, and how far its middle hangs down, in pixels. */
export type Cord = readonly [fromX: number, fromY: number, toX: number, toY: number, sag: number];

/** Paints a cord, and returns the points at which things hang from it. */
function paintCord(brush: Brush, [fromX, fromY, toX, toY, sag]: Cord, spacing: number): Point[] {
  const curve = `M${fromX} ${fromY}Q${(fromX + toX) / 2} ${(fromY + toY) / 2 + 2 * sag} ${toX} ${toY}`;
  stroke(brush, curve, 0x4a3052, 1.5);
  const count = Math.round(Math.abs(toX - fromX) / spacing);
  return Array.from({ length: count }, (_, index) => {
    const share = (index + 0.5) / count;
    return { x: fromX + (toX - fromX) * share, y: fromY + (toY - fromY + 4 * sag * (1 - share)) * share };
  });
}

/** Paints a cord of little flags. */
export function paintBunting(brush: Brush, cord: Cord, colours: Colours): void {
  const [fromX, fromY, toX, toY, sag] = cord;
  paintCord(brush, cord, 24).forEach(({ x, y }, index) => {
    const slope = (toY - fromY + 4 * sag * (1 - (2 * (x - fromX)) / (toX - fromX))) / (toX - fromX);
    turned(brush, x, y, Math.atan(slope), () => {
      fill(brush, 'M-9 0H9L0 22z', cycle(colours, index));
      fill(brush, 'M3 0H9L0 22z', shadow(0.14));
    });
  });
}

/** Paints one small lit bulb. */
export function paintBulb(brush: Brush, x: number, y: number): void {
  fill(brush, oval(x, y, 7), css(LAMPLIGHT, 0.25));
  fill(brush, oval(x, y, 3.4), LAMPLIGHT);
  fill(brush, oval(x, y, 1.8), shine(1));
}

/** Paints a cord of small lit bulbs. */
export function paintLights(brush: Brush, cord: Cord): void {
  for (const { x, y } of paintCord(brush, cord, 24)) paintBulb(brush, x, y + 4);
}

/** Paints a striped awning with a scalloped edge under an area. */
export function paintAwning(
  brush: Brush,
  [left, top, right, bottom]: Area,
  stripes: number,
  colours: Colours,
): void {
  const width = (right - left) / stripes;
  repeat(left, right - width / 2, width, (x, index) => {
    const scallop = (y: number): string => `M${x} ${y}a${width / 2} ${width * 0.4} 0 0 0 ${width} 0z`;
    fill(brush, scallop(bottom + width * 0.15), shadow(0.25));
    box(brush, x, top, width + 0.4, bottom - top + 0.5, cycle(colours, index));
    fill(brush, scallop(bottom), darken(cycle(colours, index), 0.14));
  });
}

/** Paints a curtain that hangs right of the origin and is tied back, 100 px wide and 500 px long. */
export function paintCurtain(brush: Brush, colour: number): void {
  repeat(0, 80, 20, (x) => {
    const [outer, inner] = [80 - x, 100 - x];
    const fold = `M${outer} 0H${inner}Q${inner} 220 ${inner * 0.3} 330Q${inner * 0.6} 400 ${inner * 0.6} 500H0V0z`;
    fill(brush, fold, x % 40 === 0 ? colour : darken(colour, 0.22));
    stroke(
      brush,
      `M${inner - 4} 0Q${inner - 4} 210 ${inner * 0.3 - 1} 322`,
      css(lighten(colour, 0.4), 0.4),
      2,
    );
  });
  stroke(brush, 'M2 324q14 12 29 6M24 334v26', GOLD.plain, 5);
  fill(brush, 'M20 356h8l4 22H16z', GOLD.light);
}

/** Paints a golden rod or bar, lit from the left. */
export function paintGoldBar(brush: Brush, x: number, y: number, width: number, height: number): void {
  box(
    brush,
    x,
    y,
    width,
    height,
    across(brush, x, x + width, [GOLD.plain, GOLD.light, GOLD.plain, GOLD.dark]),
    2,
  );
}

/** Paints stars in an area of the sky, a few of them with rays. */
export function paintStars(brush: Brush, count: number, area: Area): void {
  scatter(brush, count, area, (_, index) => {
    fill(brush, index % 6 === 0 ? star(4, 4.5, 1.1) : oval(0, 0, 1), shine(index % 2 === 0 ? 0.9 : 0.5));
  });
}

/** Paints a floor of boards from a height down, which run toward a point above a middle x. */
export function paintFloorboards(brush: Brush, [left, top, right, bottom]: Area, colour: number): void {
  const middle = (left + right) / 2;
  box(brush, left, top, right - left, bottom - top, colour);
  repeat(left, right, 44, (x, index) => {
    const nearX = middle + (x - middle) * 2.6;
    if (index % 2 === 0)
      fill(brush, `M${x} ${top}h44L${nearX + 114.4} ${bottom}H${nearX}z`, lighten(colour, 0.08));
    stroke(brush, `M${x} ${top}L${nearX} ${bottom}`, darken(colour, 0.25), 1);
  });
  box(brush, left, top, right - left, 8, shadow(0.25));
}

/** A heart on a grid of 24, in SVG's notation. */
export const HEART =
  'M12 21.5C5 16.5 2 12.8 2 8.6A5.3 5.3 0 0 1 12 6a5.3 5.3 0 0 1 10 2.6c0 4.2-3 7.9-10 12.9z';
