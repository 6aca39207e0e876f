import * as v from 'valibot';
import { findMode, gameIdSchema, type GameId } from '../catalog';
import { countSchema } from '../engine/setup';
import { MEGABYTE } from '../files/size-limit';
import { daySchema, resultFields, resultSchema, runIdSchema, type Result } from './fields';
import type { Format } from './format';
import { compareResults, isSameTable, type TableKey } from './highscores';

/** How many recent results a table's chart shows. */
const RECENT_RESULTS = 20;

/** Far more than the runs that can end between two writes of `runs.json`. */
const REMEMBERED_IDS = 50;

const statsSchema = v.object({
  game: gameIdSchema,
  mode: v.string(),
  assisted: v.boolean(),
  played: countSchema,
  /** The best value of each of the mode's named records. */
  records: v.optional(v.record(v.string(), countSchema), {}),
  /** The latest results, the oldest first. */
  recent: v.optional(v.array(resultSchema), []),
});

const dailySchema = v.pipe(
  v.object({ ...resultFields, day: daySchema }),
  v.check((result) => findMode(result) !== undefined),
);

const progressSchema = v.object({
  stats: v.optional(v.array(statsSchema), []),
  /** The best result of every daily challenge played. No day is ever dropped, whatever the clock says. */
  dailies: v.optional(v.array(dailySchema), []),
  /** The runs counted last: one that a crash left in `runs.json` is not offered or counted again. */
  counted: v.optional(v.array(runIdSchema), []),
});

/** What a player has done in one table's mode. */
export type Stats = v.InferOutput<typeof statsSchema>;

/** Statistics and daily challenges. */
export type Progress = v.InferOutput<typeof progressSchema>;

/** `progress.json`. */
export const progressFormat: Format<Progress> = {
  version: 1,
  maxBytes: 16 * MEGABYTE,
  schema: progressSchema,
  empty: { stats: [], dailies: [], counted: [] },
};

/** The statistics beside one table. */
export function statsOf(progress: Progress, { game, mode, assisted }: TableKey): Stats {
  const key = { game, mode, assisted };
  return (
    progress.stats.find((stats) => isSameTable(stats, key)) ?? { ...key, played: 0, records: {}, recent: [] }
  );
}

function markCounted(progress: Progress, id: string): Progress {
  return { ...progress, counted: [...progress.counted, id].slice(-REMEMBERED_IDS) };
}

/** Counts an ordinary run, once. */
export function countRun(progress: Progress, result: Result, records: Record<string, number>): Progress {
  if (progress.counted.includes(result.id)) return progress;
  const before = statsOf(progress, result);
  const best = { ...before.records };
  for (const [key, value] of Object.entries(records)) best[key] = Math.max(best[key] ?? 0, value);
  const recent = [...before.recent, result].slice(-RECENT_RESULTS);
  const after = { ...before, played: before.played + 1, records: best, recent };
  return markCounted(
    { ...progress, stats: [...progress.stats.filter((s) => s !== before), after] },
    result.id,
  );
}

/** Counts a run of a day's challenge, which is kept if it is that day's best. */
export function countDaily(progress: Progress, result: Result, day: string): Progress {
  const best = progress.dailies.find((daily) => daily.day === day && isSameTable(daily, result));
  if (best && compareResults(best, result) <= 0) return markCounted(progress, result.id);
  const dailies = [...progress.dailies.filter((daily) => daily !== best), { ...result, day }];
  return markCounted({ ...progress, dailies }, result.id);
}

/** The best result of a game's challenge on one day, assisted or not. */
export function bestDaily(progress: Progress, game: GameId, day: string): Result | undefined {
  return progress.dailies.filter((daily) => daily.game === game && daily.day === day).sort(compareResults)[0];
}
