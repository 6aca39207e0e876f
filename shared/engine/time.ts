/** How often the rules step, in game time. */
export const TICKS_PER_SECOND = 120;

/** The length of one tick, in seconds. */
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** The whole number of ticks nearest to a time in seconds. */
export function toTicks(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** A number of ticks, in seconds. */
export function toSeconds(ticks: number): number {
  return ticks / TICKS_PER_SECOND;
}
