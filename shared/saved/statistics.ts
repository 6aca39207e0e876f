import * as v from 'valibot';
import { modeOf } from '../catalog';
import { countSchema } from '../engine/setup';
import type { Entry } from './entries';
import { isSameTable, recordsSchema, tableFields, tableIdOf, type TableKey } from './fields';
import { changedSchema, idSchema, latest } from './rows';

/** How many recent results a table's chart shows. */
const RECENT_RESULTS = 20;

type Records = Tally['records'];

/** Parses a {@link Tally}. */
export const tallySchema = v.strictObject({
  player: idSchema,
  ...tableFields,
  played: countSchema,
  records: recordsSchema,
  /** Set while its player has cleared it. */
  isHidden: v.optional(v.boolean()),
  changed: changedSchema,
});

/** The games and the records of one table from version 1, which kept no entry for most of them. */
export type Tally = v.InferOutput<typeof tallySchema>;

/** What a player has done in one table's mode. */
export interface Statistics {
  played: number;
  /** The best value of each of the mode's named records. */
  records: Records;
  /** The latest results, the oldest first. Where each level has its own best, only those of the level last played. */
  recent: Entry[];
}

function bestRecords(all: readonly Records[]): Records {
  const best = new Map<string, number>();
  for (const [key, value = 0] of all.flatMap((records) => Object.entries(records)))
    best.set(key, Math.max(value, best.get(key) ?? 0));
  return Object.fromEntries(best);
}

/** What tells a tally from the others. */
export function tallyKeyOf(tally: Tally): string {
  return `${tally.player}/${tableIdOf(tally)}`;
}

/** Two copies of a tally as one. They may count the same games, so they are never added up. */
export function pickTally(first: Tally, second: Tally): Tally {
  const played = Math.max(first.played, second.played);
  return { ...latest(first, second), played, records: bestRecords([first.records, second.records]) };
}

/** The statistics beside one table, from one player's entries and tallies. */
export function statisticsOf(
  entries: readonly Entry[],
  tallies: readonly Tally[],
  key: TableKey,
): Statistics {
  const games = entries.filter((entry) => entry.day === undefined && isSameTable(entry, key));
  const tally = tallies.find((each) => !each.isHidden && isSameTable(each, key));
  const records = games.map((entry) => entry.records).filter((each) => each !== undefined);
  games.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const isPerLevel = modeOf(key).table === 'per-level';
  const comparable = games.filter(({ level }) => !isPerLevel || level === games.at(-1)?.level);
  return {
    played: records.length + Math.max(tally?.played ?? 0, games.length - records.length),
    records: bestRecords([tally?.records ?? {}, ...records]),
    recent: comparable.slice(-RECENT_RESULTS),
  };
}

/** How often a level has been lost among these entries, since it was last cleared. */
export function lossesInRow(
  entries: readonly Entry[],
  key: { game: string; mode: string; level: number },
): number {
  const tries = entries.filter(
    ({ game, mode, level }) => game === key.game && mode === key.mode && level === key.level,
  );
  const lastWin = tries.reduce((last, { cleared, date }) => (cleared > 0 && date > last ? date : last), '');
  return tries.filter(({ cleared, date }) => cleared === 0 && date > lastWin).length;
}
