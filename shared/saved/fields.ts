import * as v from 'valibot';
import { gameIdSchema } from '../catalog';
import { countSchema, levelSchema } from '../engine/setup';

/** Names one run for its whole life, so that it is counted once. */
export const runIdSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));

/** A local calendar day, as `2026-03-31`. */
export const daySchema = v.pipe(v.string(), v.isoDate());

/** The fields that say what was played and how it went. */
export const resultFields = {
  id: runIdSchema,
  game: gameIdSchema,
  mode: v.string(),
  assisted: v.boolean(),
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

/** Parses a {@link Result}. */
export const resultSchema = v.object(resultFields);

/** What was played and how it went. */
export type Result = v.InferOutput<typeof resultSchema>;
