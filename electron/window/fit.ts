import { clamp, type Point, type Size } from '#shared/engine/geometry';

/** The content's size while no game's field is shown. */
export const DEFAULT_SIZE: Size = { width: 800, height: 600 };

/** The content's smallest size. */
export const MIN_SIZE: Size = { width: 500, height: 500 };

/** Fractional scaling rounds a size by this much, in pixels. */
const ROUNDING_PX = 2;

/** The size nearest to `wanted` that fits the room, but never less than the minimum. */
export function fitSize(wanted: Size, room: Size): Size {
  return {
    width: Math.max(MIN_SIZE.width, Math.min(wanted.width, room.width)),
    height: Math.max(MIN_SIZE.height, Math.min(wanted.height, room.height)),
  };
}

/** The nearest place at which a window lies inside the area; if it is too large, its top left corner does. */
export function keepInside(window: Point & Size, area: Point & Size): Point {
  return {
    x: clamp(window.x, area.x, area.x + Math.max(0, area.width - window.width)),
    y: clamp(window.y, area.y, area.y + Math.max(0, area.height - window.height)),
  };
}

/** Whether two sizes differ by rounding at most. */
export function isSameSize(a: Size, b: Size): boolean {
  return Math.abs(a.width - b.width) <= ROUNDING_PX && Math.abs(a.height - b.height) <= ROUNDING_PX;
}
