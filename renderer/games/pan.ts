import type { Point } from '#shared/engine/geometry';
import type { GameInfo } from '#shared/game-info';

/** Where a place on a game's field is heard, from −1 (left) to 1 (right). */
export function panOf({ x }: Pick<Point, 'x'>, { field }: GameInfo): number {
  return (2 * x) / field.width - 1;
}
