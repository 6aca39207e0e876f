import * as v from 'valibot';

/** The largest seed; the smallest is 0. */
export const MAX_SEED = 0xffffffff;

/** A whole number, 0 or more. */
export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A level's number, from 1. */
export const levelSchema = v.pipe(countSchema, v.minValue(1));

/** A seed, 0 to {@link MAX_SEED}. */
export const seedSchema = v.pipe(countSchema, v.maxValue(MAX_SEED));

/** Game time as a percentage of real time. */
export const speedSchema = v.pipe(countSchema, v.minValue(50), v.maxValue(100));

/** Parses {@link Assists}. */
export const assistsSchema = v.object({
  speed: speedSchema,
  noShotTimer: v.boolean(),
  fullGuide: v.boolean(),
});

/** What makes a run easier than the rules' defaults. */
export type Assists = v.InferOutput<typeof assistsSchema>;

/** The rules' defaults. */
export const NO_ASSISTS: Assists = { speed: 100, noShotTimer: false, fullGuide: false };

/** Whether a run with these assists belongs in an assisted table. */
export function isAssisted(assists: Assists): boolean {
  return assists.speed < NO_ASSISTS.speed || assists.noShotTimer || assists.fullGuide;
}

/** Parses a {@link Setup}. */
export const setupSchema = v.object({
  game: v.string(),
  mode: v.string(),
  /** The level at which the run starts. */
  level: levelSchema,
  seed: seedSchema,
  assists: assistsSchema,
  /** The version of the game's rules by which the run is played. */
  rulesVersion: levelSchema,
  /** A player's own level set, as text, in place of the mode's levels. */
  maps: v.optional(v.string()),
});

/** All that decides a run, apart from its inputs. */
export type Setup = v.InferOutput<typeof setupSchema>;
