import { dayOf } from '#shared/saved/fields';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The calendar day where the player is, as `2026-03-31`. */
export function today(now = new Date()): string {
  return dayOf(now);
}

/** The seed of a day's challenges: its number, from 1 January 1970. */
export function dailySeed(day: string): number {
  return Math.max(0, Date.parse(day) / DAY_MS);
}

/**
 * How many days in a row have been played, up to today or yesterday. Days after today count if they join on,
 * so that a clock set back, or a flight west, costs nothing.
 */
export function streakOf(playedDays: readonly string[], day: string): number {
  const played = new Set(playedDays.map((playedDay) => Date.parse(playedDay)));
  const now = Date.parse(day);
  const anchor = [now, now - DAY_MS, now + DAY_MS].find((time) => played.has(time));
  if (anchor === undefined) return 0;
  let length = 1;
  for (let time = anchor - DAY_MS; played.has(time); time -= DAY_MS) length++;
  for (let time = anchor + DAY_MS; played.has(time); time += DAY_MS) length++;
  return length;
}
