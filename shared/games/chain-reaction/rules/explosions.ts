import { toTicks } from '../../../engine/time';
import { BALL_RADIUS_PX } from './field';

/** The radius at which an ordinary explosion holds. */
export const EXPLOSION_RADIUS_PX = 40;

/** How long an explosion takes to grow. */
export const GROW_TICKS = toTicks(0.3);

/** How long it takes to shrink to nothing. */
export const SHRINK_TICKS = toTicks(0.3);

/** The radius at an age, in pixels, of an explosion that holds at `fullRadius` and lasts `lifetime` ticks in all. */
export function radiusAt(age: number, fullRadius: number, lifetime: number): number {
  if (age < GROW_TICKS) {
    const left = 1 - age / GROW_TICKS;
    return fullRadius - (fullRadius - BALL_RADIUS_PX) * left * left;
  }
  const shrunk = Math.max(0, age - (lifetime - SHRINK_TICKS)) / SHRINK_TICKS;
  return Math.max(0, fullRadius * (1 - shrunk * shrunk));
}
