import { modeOf } from '../catalog';
import type { Setup } from '../engine/setup';
import { lacksTries, type Entry } from './entries';
import { isSameTable, tableIdOf, type Ranking, type Result, type TableKey } from './fields';
import { onePerRun, runIdOf } from './pairs';

/** How many entries a table holds. */
const TABLE_SIZE = 10;

/** Orders two results of one mode, the better first; a tie goes to the earlier. */
export function compareResults(a: Result, b: Result): number {
  for (const measure of modeOf(a).rankBy) {
    if (a[measure] !== b[measure]) return b[measure] - a[measure];
  }
  return Number(a.date > b.date) - Number(a.date < b.date);
}

/** Whether a run from this set-up may be listed: a top ten takes only those from the first level. */
export function canBeListed(setup: Setup): boolean {
  const { table } = modeOf(setup);
  return table === 'per-level' || (table === 'top-ten' && setup.level === 1);
}

/** Whether a result cleared every level of its mode. */
function isFinished(result: Result): boolean {
  return result.cleared === modeOf(result).levels;
}

/** The finished runs whose tries are known, the fewest first; a tie goes to the better result. */
function byFewestTries(entries: readonly Entry[]): Entry[] {
  return entries
    .filter((entry): entry is Entry & { tries: number } => entry.tries !== undefined && isFinished(entry))
    .sort((a, b) => a.tries - b.tries || compareResults(a, b));
}

function groupsOf(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[][] {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry));
    if (group) group.push(entry);
    else groups.set(keyOf(entry), [entry]);
  }
  return [...groups.values()];
}

/** The best of one level's entries, with the most stars that its player has had there in any run. */
function withMostStars(ranked: readonly Entry[]): Entry[] {
  const [best] = ranked;
  if (!best) return [];
  const own = ranked.filter(({ player }) => player === best.player);
  return [{ ...best, stars: own.reduce((most, { stars }) => Math.max(most, stars), 0) }];
}

/** One table of these entries: the top ten by rank, or each level's best by level. */
export function tableOf(entries: readonly Entry[], key: TableKey): Entry[] {
  const listed = onePerRun(entries.filter((entry) => entry.isListed && isSameTable(entry, key)));
  const ranked = key.ranking === 'tries' ? byFewestTries(listed) : listed.sort(compareResults);
  switch (modeOf(key).table) {
    case 'top-ten':
      return ranked.slice(0, TABLE_SIZE);
    case 'per-level':
      return groupsOf(ranked, ({ level }) => String(level))
        .flatMap(withMostStars)
        .sort((a, b) => a.level - b.level);
    case 'none':
      return [];
  }
}

/** An entry's place in its table of these entries, from 1; `undefined` if it is not there. */
export function rankOf(entries: readonly Entry[], entry: Entry, ranking?: Ranking): number | undefined {
  const index = tableOf(entries, { ...entry, ranking }).findIndex((each) => runIdOf(each) === runIdOf(entry));
  return index < 0 ? undefined : index + 1;
}

/** The table that the latest of these entries is in, among those of a game or a mode if that is given. */
export function latestTable(
  entries: readonly Entry[],
  { game, mode }: Partial<TableKey>,
): TableKey | undefined {
  return entries
    .filter(
      (entry) => entry.isListed && entry.game === (game ?? entry.game) && entry.mode === (mode ?? entry.mode),
    )
    .reduce<Entry | undefined>(
      (latest, entry) => (latest && latest.date > entry.date ? latest : entry),
      undefined,
    );
}

/** The first entry of every top ten, and its partner's. */
export function leadersOf(entries: readonly Entry[]): Entry[] {
  const ranked = entries.filter((entry) => entry.isListed && modeOf(entry).table === 'top-ten');
  return groupsOf(ranked, tableIdOf).flatMap((table) => {
    const [first] = table.sort(compareResults);
    return table.filter((entry) => first && runIdOf(entry) === runIdOf(first));
  });
}

/** The entries, with replays only for those in their player's own tables, in either ranking, and for the next best. */
export function withoutOldReplays(entries: readonly Entry[]): Entry[] {
  const isPerLevel = (entry: Entry): boolean => modeOf(entry).table === 'per-level';
  const contestOf = (entry: Entry): string =>
    [entry.player, tableIdOf(entry), entry.isHidden === true, isPerLevel(entry) && entry.level].join();
  const listed = entries.filter(({ isListed }) => isListed);
  // The next best is back in its table if the latest result is given to another player.
  const isInReach = (entry: Entry, index: number): boolean => index <= (isPerLevel(entry) ? 1 : TABLE_SIZE);
  const kept = new Set(
    groupsOf(listed, contestOf).flatMap((contest) => [
      ...contest.sort(compareResults).filter(isInReach),
      ...byFewestTries(contest).filter(isInReach),
      // Only their replays can tell where these rank.
      ...contest.filter((entry) => lacksTries(entry) && isFinished(entry)),
    ]),
  );
  return entries.map((entry) => (entry.replay && !kept.has(entry) ? { ...entry, replay: undefined } : entry));
}
