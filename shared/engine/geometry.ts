/** A place on the field, in logical pixels; y points down. */
export interface Point {
  x: number;
  y: number;
}

/** A width and a height, in logical pixels. */
export interface Size {
  width: number;
  height: number;
}

/** Whether two points are at most `reach` pixels apart: the rim counts. */
export function isWithin(a: Point, b: Point, reach: number): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy <= reach * reach;
}

/** The value nearest to `value` in `min … max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

const SERIES_TERMS = 12;

/** The sine of an angle of −180 to 180 degrees, from arithmetic alone, so that every engine gives the same bits. */
export function sine(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let sum = 1;
  for (let n = 2 * SERIES_TERMS; n > 0; n -= 2) sum = 1 - (sum * radians * radians) / (n * (n + 1));
  return sum * radians;
}

/** The cosine of an angle of −180 to 180 degrees; see {@link sine}. */
export function cosine(degrees: number): number {
  return sine(90 - Math.abs(degrees));
}

/** The step of length 1 at any angle, in degrees clockwise from the right. */
export function directionAt(degrees: number): Point {
  const turns = degrees / 360 + 0.5;
  const angle = 360 * (turns - Math.floor(turns) - 0.5);
  return { x: cosine(angle), y: sine(angle) };
}
