import { seedRandom, uniform } from '#shared/engine/random';
import { css, darken } from './colour';
import { blend, fill, oval, roundedRect, type Brush, type Ink, type Painter, type Shape } from './paint';
import { COLOURS } from './tokens';

/** A rectangle by its edges, in logical pixels. */
export type Area = readonly [left: number, top: number, right: number, bottom: number];

/** One or more 0xRRGGBB colours. */
export type Colours = readonly [number, ...number[]];

/** How far scenery is painted beyond each edge of its field, in logical pixels. */
export const REACH_PX = 400;

/** The edges of that reach around the largest field, from its top left corner. */
export const [LEFT, TOP, RIGHT, BOTTOM] = [-REACH_PX, -REACH_PX, 800 + REACH_PX, 600 + REACH_PX];

const SHADE = darken(COLOURS.black, 1);

/** The ink of a shadow, with an opacity of 0–1. */
export function shadow(alpha: number): string {
  return css(SHADE, alpha);
}

/** The ink of a highlight, with an opacity of 0–1. */
export function shine(alpha: number): string {
  return css(COLOURS.white, alpha);
}

/** Fills a rectangle, whose corners may be round. */
export function box(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  ink: Ink,
  radius = 0,
): void {
  brush.fillStyle = typeof ink === 'number' ? css(ink) : ink;
  // Scenery has thousands of plain rectangles, and a path for each would take several times as long.
  if (radius === 0) brush.fillRect(x, y, width, height);
  else brush.fill(roundedRect(x, y, width, height, radius));
}

/** Fills the whole width of the scenery between two heights. */
export function band(brush: Brush, top: number, bottom: number, ink: Ink): void {
  box(brush, LEFT, top, RIGHT - LEFT, bottom - top, ink);
}

/** A gradient from one height to another. */
export function downward(brush: Brush, top: number, bottom: number, colours: Colours): CanvasGradient {
  return blend(brush.createLinearGradient(0, top, 0, bottom), ...colours.map((colour) => css(colour)));
}

/** A gradient from left to right. */
export function across(brush: Brush, left: number, right: number, colours: Colours): CanvasGradient {
  return blend(brush.createLinearGradient(left, 0, right, 0), ...colours.map((colour) => css(colour)));
}

/** Fills all above a height with colours that blend from the field's top down to it. */
export function paintSky(brush: Brush, horizon: number, colours: Colours): void {
  band(brush, TOP, horizon, downward(brush, -60, horizon, colours));
}

/** Paints a soft round light. */
export function glow(
  brush: Brush,
  x: number,
  y: number,
  radius: number,
  colour: number,
  alpha: number,
): void {
  const falloff = [alpha, alpha * 0.35, 0].map((strength) => css(colour, strength));
  fill(brush, oval(x, y, radius), blend(brush.createRadialGradient(x, y, 0, x, y, radius), ...falloff));
}

/** The colour at an index, going round and round. */
export function cycle(colours: Colours, index: number): number {
  return colours.at(index % colours.length) ?? colours[0];
}

/** Calls `paint` at even steps from one position up to and including another. */
export function repeat(
  from: number,
  to: number,
  step: number,
  paint: (position: number, index: number) => void,
): void {
  for (let index = 0; from + index * step <= to; index++) paint(from + index * step, index);
}

/** Paints something at seeded spots and sizes in an area, from the top down, so that nearer ones overlap. */
export function scatter(
  brush: Brush,
  count: number,
  [left, top, right, bottom]: Area,
  paint: (brush: Brush, index: number) => void,
): void {
  const random = seedRandom(Math.round(count + 7 * left + 13 * top));
  for (let index = 0; index < count; index++) {
    const size = uniform(random, 0.65, 1.25);
    brush.save();
    brush.transform(size, 0, 0, size, uniform(random, left, right), top + ((bottom - top) * index) / count);
    paint(brush, index);
    brush.restore();
  }
}

/** Paints the mirror image of something about an x. */
export function flipped(brush: Brush, axisX: number, paint: Painter): void {
  brush.save();
  brush.transform(-1, 0, 0, 1, 2 * axisX, 0);
  paint(brush);
  brush.restore();
}

/** Paints something, and then its mirror image about an x. */
export function mirrored(brush: Brush, axisX: number, paint: Painter): void {
  paint(brush);
  flipped(brush, axisX, paint);
}

/** Paints with the origin moved and turned clockwise, in radians. */
export function turned(brush: Brush, x: number, y: number, radians: number, paint: Painter): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(radians);
  paint(brush);
  brush.restore();
}

/** Fills a shape, and then paints details that are cut off at its edge. */
export function fillWith(brush: Brush, shape: Shape, ink: Ink, paintDetails: Painter): void {
  fill(brush, shape, ink);
  brush.save();
  brush.clip(new Path2D(shape));
  paintDetails(brush);
  brush.restore();
}
