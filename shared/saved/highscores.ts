import * as v from 'valibot';
import { findMode, modeOf } from '../catalog';
import { countSchema } from '../engine/setup';
import { MAX_OPENED_BYTES } from '../files/size-limit';
import { resultFields, type Result } from './fields';
import type { Format } from './format';
import { cleanName, DEFAULT_NAME } from './player-name';
import { isTooLong, playableSchema } from './recording';

/** How many entries a table holds. */
const TABLE_SIZE = 10;

const nameSchema = v.optional(v.pipe(v.string(), v.transform(cleanName)), DEFAULT_NAME);

/** A replay past the limit of length is dropped, and its entry stands without it. */
const replaySchema = v.pipe(
  playableSchema,
  v.transform((replay) => (isTooLong(replay.ticks) ? undefined : replay)),
);

const entrySchema = v.pipe(
  v.object({
    ...resultFields,
    name: nameSchema,
    /** In a table with one entry for each level: the most stars of any run, not only of this one. */
    stars: v.optional(v.pipe(countSchema, v.maxValue(3)), 0),
    /** Kept inside its entry, so that it is exported and pruned with it. */
    replay: v.optional(replaySchema),
  }),
  v.check((entry) => findMode(entry) !== undefined),
);

const highscoresSchema = v.object({ lastName: nameSchema, entries: v.array(entrySchema) });

/** One line of a highscore table. */
export type Entry = v.InferOutput<typeof entrySchema>;

/** The entries of all tables, and the name last used. */
export type Highscores = v.InferOutput<typeof highscoresSchema>;

/** What names a table. */
export type TableKey = Pick<Result, 'game' | 'mode' | 'assisted'>;

/** `highscores.json`. */
export const highscoresFormat: Format<Highscores> = {
  version: 1,
  // An export must open again.
  maxBytes: MAX_OPENED_BYTES,
  schema: highscoresSchema,
  empty: { lastName: DEFAULT_NAME, entries: [] },
};

/** Whether two results, or keys, belong to one table. */
export function isSameTable(a: TableKey, b: TableKey): boolean {
  return a.game === b.game && a.mode === b.mode && a.assisted === b.assisted;
}

/** Orders two results of one mode, the better first; a tie goes to the earlier. */
export function compareResults(a: Result, b: Result): number {
  for (const measure of modeOf(a).rankBy) {
    if (a[measure] !== b[measure]) return b[measure] - a[measure];
  }
  return Number(a.date > b.date) - Number(a.date < b.date);
}

/** One table: the top ten by rank, or each level's best by level. */
export function tableOf(entries: readonly Entry[], key: TableKey): Entry[] {
  const ranked = entries.filter((entry) => isSameTable(entry, key)).sort(compareResults);
  switch (modeOf(key).table) {
    case 'top-ten':
      return ranked.slice(0, TABLE_SIZE);
    case 'per-level':
      return bestOfEachLevel(ranked);
    case 'none':
      return [];
  }
}

/** The entry that holds a place keeps it, and takes a later one's stars if they are more. */
function withStarsOf(later: Entry, holder = later): Entry {
  return { ...holder, stars: Math.max(holder.stars, later.stars) };
}

function bestOfEachLevel(ranked: readonly Entry[]): Entry[] {
  const best = new Map<number, Entry>();
  for (const entry of ranked) best.set(entry.level, withStarsOf(entry, best.get(entry.level)));
  return [...best.values()].sort((a, b) => a.level - b.level);
}

/** Adds the entries that are not there yet, and drops whatever falls off its table. */
export function addEntries(highscores: Highscores, added: readonly Entry[]): Highscores {
  const byId = new Map<string, Entry>();
  const tables = new Map<string, TableKey>();
  for (const entry of [...highscores.entries, ...added]) {
    byId.set(entry.id, withStarsOf(entry, byId.get(entry.id)));
    tables.set(`${entry.game} ${entry.mode} ${String(entry.assisted)}`, entry);
  }
  const all = [...byId.values()];
  return { ...highscores, entries: [...tables.values()].flatMap((key) => tableOf(all, key)) };
}

/** Renames one entry, and remembers the name for the next. */
export function renameEntry(highscores: Highscores, id: string, typed: string): Highscores {
  const name = cleanName(typed);
  const entries = highscores.entries.map((entry) => (entry.id === id ? { ...entry, name } : entry));
  return { lastName: name, entries };
}

/** An entry's place in its table, from 1; `undefined` if it is not listed. */
export function rankOf(highscores: Highscores, id: string): number | undefined {
  const entry = highscores.entries.find((candidate) => candidate.id === id);
  const index = entry ? tableOf(highscores.entries, entry).findIndex((listed) => listed.id === id) : -1;
  return index < 0 ? undefined : index + 1;
}
