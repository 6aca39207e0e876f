// What the entries say of the daily challenges. Those of version 1 were games of Classic, and have no medal.
import { DAILY_DEFAULTS } from '../engine/daily';
import type { Entry } from './entries';
import { compareResults } from './highscores';

/** The best of these entries in a game's challenge of one day, assisted or not. */
export function bestDaily(
  entries: readonly Entry[],
  { game, day, mode = DAILY_DEFAULTS.id }: { game: string; day: string; mode?: string },
): Entry | undefined {
  return entries
    .filter((entry) => entry.game === game && entry.day === day && entry.mode === mode)
    .sort(compareResults)[0];
}

/** The best medal of each day on which these entries played a game's challenge; 0 for none. */
export function medalsByDay(entries: readonly Entry[], game: string): Map<string, number> {
  const medals = new Map<string, number>();
  for (const { day, stars } of entries.filter((entry) => entry.game === game)) {
    if (day !== undefined) medals.set(day, Math.max(stars, medals.get(day) ?? 0));
  }
  return medals;
}

/** The days that count for a streak: those with a medal earned on the day, and all that version 1 counted. */
export function streakDays(entries: readonly Entry[], game: string): string[] {
  const counts = ({ mode, stars, isLate }: Entry): boolean =>
    mode !== DAILY_DEFAULTS.id || (stars > 0 && !isLate);
  return entries.flatMap((entry) => (entry.game === game && counts(entry) ? (entry.day ?? []) : []));
}
