import { toTicks } from '../../../../engine/time';
import { BALL_RADIUS_PX } from './balls';

/** The radius at which an explosion holds. */
export const EXPLOSION_RADIUS_PX = 40;

const GROW_TICKS = toTicks(0.3);
const HOLD_TICKS = toTicks(3);
const SHRINK_TICKS = toTicks(0.3);
const BASE_POINTS = 100;

/** How long an explosion lasts. */
export const EXPLOSION_TICKS = GROW_TICKS + HOLD_TICKS + SHRINK_TICKS;

/** An explosion's radius at an age in ticks, in pixels: it catches at the radius that is drawn. */
export function explosionRadius(age: number): number {
  if (age < GROW_TICKS) {
    const left = 1 - age / GROW_TICKS;
    return EXPLOSION_RADIUS_PX - (EXPLOSION_RADIUS_PX - BALL_RADIUS_PX) * left * left;
  }
  const shrunk = Math.max(0, age - GROW_TICKS - HOLD_TICKS) / SHRINK_TICKS;
  return Math.max(0, EXPLOSION_RADIUS_PX * (1 - shrunk * shrunk));
}

/** What a ball is worth at its place in the chain. */
export function pointsAt(depth: number): number {
  return BASE_POINTS * depth * depth * depth;
}
