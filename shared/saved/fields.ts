import * as v from 'valibot';
import { findMode, gameIdSchema, GAMES } from '../catalog';
import { countSchema, levelSchema } from '../engine/setup';
import { cleanName } from './player-name';
import { idSchema } from './rows';

/** A local calendar day, as `2026-03-31`. */
export const daySchema = v.pipe(v.string(), v.isoDate());

/** The calendar day of a moment where the player is. */
export function dayOf(moment: Date): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** A person's name, which is cleaned as it is read. */
export const nameSchema = v.pipe(v.string(), v.transform(cleanName));

/** The stars of one level. */
export const starsSchema = v.pipe(countSchema, v.maxValue(3));

/** The value of each of a mode's named records. */
export const recordsSchema = v.record(
  v.picklist(GAMES.flatMap(({ modes }) => modes.flatMap(({ records }) => Object.keys(records)))),
  countSchema,
);

/** The fields that name a table. */
export const tableFields = { game: gameIdSchema, mode: v.string(), assisted: v.boolean() };

/** The fields that say what was played and how it went. */
export const resultFields = {
  /** The run's, so that it is counted once. */
  id: idSchema,
  ...tableFields,
  score: countSchema,
  /** The level reached. */
  level: levelSchema,
  /** How many levels were cleared. */
  cleared: countSchema,
  /** The time played, in ticks. */
  ticks: countSchema,
  /** When the run ended, in UTC, so that dates sort as text. */
  date: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.toDate(),
    v.transform((date) => date.toISOString()),
  ),
};

/** What was played and how it went. */
export type Result = v.InferOutput<v.ObjectSchema<typeof resultFields, undefined>>;

/** An order of a table's entries: by the mode's own measures, or its finished runs by the fewest tries. */
export type Ranking = 'result' | 'tries';

/** What names a table. Without a `ranking`, it is in the order of results. */
export type TableKey = Pick<Result, keyof typeof tableFields> & { ranking?: Ranking };

/** Whether a game of this version can end in this result. */
export function isPossible(result: Result & { tries?: number }): boolean {
  const mode = findMode(result);
  if (!mode) return false;
  if (result.tries !== undefined && (!mode.countsTries || result.tries < result.cleared)) return false;
  return mode.canEndIn?.(result) ?? (result.level <= mode.levels && result.cleared <= mode.levels);
}

/** Whether two results, or keys, belong to one table. */
export function isSameTable(a: TableKey, b: TableKey): boolean {
  return a.game === b.game && a.mode === b.mode && a.assisted === b.assisted;
}

/** A table's key as one text. */
export function tableIdOf({ game, mode, assisted }: TableKey): string {
  return `${game}/${mode}/${String(assisted)}`;
}
