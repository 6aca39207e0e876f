import type { Point, Size } from '#shared/engine/geometry';

/** Where a place on a field is heard, from −1 (left) to 1 (right). */
export function panOf({ x }: Pick<Point, 'x'>, field: Size): number {
  return (2 * x) / field.width - 1;
}
