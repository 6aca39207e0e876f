import { toTicks } from '../../../../engine/time';
import { EXPLOSION_RADIUS_PX, GROW_TICKS, radiusAt, SHRINK_TICKS } from '../../rules/explosions';

const HOLD_TICKS = toTicks(3);
const BASE_POINTS = 100;

/** How long an explosion lasts. */
export const EXPLOSION_TICKS = GROW_TICKS + HOLD_TICKS + SHRINK_TICKS;

/** An explosion's radius at an age in ticks, in pixels: it catches at the radius that is drawn. */
export function explosionRadius(age: number): number {
  return radiusAt(age, EXPLOSION_RADIUS_PX, EXPLOSION_TICKS);
}

/** What a ball is worth at its place in the chain. */
export function pointsAt(depth: number): number {
  return BASE_POINTS * depth * depth * depth;
}
