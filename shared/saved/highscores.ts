import { modeOf } from '../catalog';
import type { Entry } from './entries';
import { isSameTable, tableIdOf, type Result, type TableKey } from './fields';

/** How many entries a table holds. */
const TABLE_SIZE = 10;

/** Orders two results of one mode, the better first; a tie goes to the earlier. */
export function compareResults(a: Result, b: Result): number {
  for (const measure of modeOf(a).rankBy) {
    if (a[measure] !== b[measure]) return b[measure] - a[measure];
  }
  return Number(a.date > b.date) - Number(a.date < b.date);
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
  const ranked = entries.filter((entry) => entry.isListed && isSameTable(entry, key)).sort(compareResults);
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
export function rankOf(entries: readonly Entry[], entry: Entry): number | undefined {
  const index = tableOf(entries, entry).findIndex(({ id }) => id === entry.id);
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

/** The first entry of every top ten. */
export function leadersOf(entries: readonly Entry[]): Entry[] {
  const ranked = entries.filter((entry) => entry.isListed && modeOf(entry).table === 'top-ten');
  return groupsOf(ranked, tableIdOf).flatMap((table) => table.sort(compareResults).slice(0, 1));
}

/** The entries, with replays only for those in their player's own tables, and for the next best. */
export function withoutOldReplays(entries: readonly Entry[]): Entry[] {
  const isPerLevel = (entry: Entry): boolean => modeOf(entry).table === 'per-level';
  const contestOf = (entry: Entry): string =>
    [entry.player, tableIdOf(entry), entry.isHidden === true, isPerLevel(entry) && entry.level].join();
  const listed = entries.filter(({ isListed }) => isListed);
  // The next best is back in its table if the latest result is given to another player.
  const kept = new Set(
    groupsOf(listed, contestOf).flatMap((contest) =>
      contest.sort(compareResults).filter((entry, index) => index <= (isPerLevel(entry) ? 1 : TABLE_SIZE)),
    ),
  );
  return entries.map((entry) => (entry.replay && !kept.has(entry) ? { ...entry, replay: undefined } : entry));
}
