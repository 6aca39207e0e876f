import * as v from 'valibot';
import { assistsSchema } from './assists';

/** The largest seed; the smallest is 0. */
export const MAX_SEED = 0xffffffff;

/** A whole number, 0 or more. */
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A level's number, from 1. */
export const levelSchema = v.pipe(countSchema, v.minValue(1));

/** A seed, 0 to {@link MAX_SEED}. */
export const seedSchema = v.pipe(countSchema, v.maxValue(MAX_SEED));

/** Parses a {@link Setup}. */
export const setupSchema = v.object({
  game: v.string(),
  mode: v.string(),
  /** The level at which the run starts. */
  level: levelSchema,
  seed: seedSchema,
  assists: assistsSchema,
  /** The version of the mode's rules by which the run is played. */
  rulesVersion: levelSchema,
  /** A player's own level set, as text, in place of the mode's levels. */
  maps: v.optional(v.string()),
  /** The mode's options that differ from their standard values. */
  options: v.optional(v.record(v.string(), countSchema)),
});

/** All that decides a run, apart from its inputs. */
export type Setup = v.InferOutput<typeof setupSchema>;
