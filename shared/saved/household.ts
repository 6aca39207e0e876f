import * as v from 'valibot';
import { draftSchema } from './drafts';
import { entrySchema, pickEntry } from './entries';
import { goalMarkKeyOf, goalMarkSchema, pickGoalMark } from './goal-marks';
import { playerSchema } from './players';
import { clearedKeyOf, clearedLevelSchema, pickClearedLevel } from './progress';
import { idOf, latest, listOf, mergeRows } from './rows';
import { endedRunSchema, extendRun, keptRunSchema, mergeEndedRuns, pickRun, runAdditionSchema } from './runs';
import { settingKeyOf, settingSchema } from './settings';
import { ownBestKeyOf, ownBestSchema, pickOwnBest, shelvedSetSchema } from './shelf';
import { pickTally, tallyKeyOf, tallySchema } from './statistics';

/** Parses a {@link Household}. */
export const householdSchema = v.strictObject({
  players: listOf(playerSchema),
  settings: listOf(settingSchema),
  entries: listOf(entrySchema),
  levels: listOf(clearedLevelSchema),
  tallies: listOf(tallySchema),
  runs: listOf(keptRunSchema),
  endedRuns: listOf(endedRunSchema),
  drafts: listOf(draftSchema),
  sets: listOf(shelvedSetSchema),
  ownBests: listOf(ownBestSchema),
  goals: listOf(goalMarkSchema),
});

/** All that is saved, as lists of rows. Any two copies merge into one that has the news of both. */
export type Household = v.InferOutput<typeof householdSchema>;

/** Parses a {@link Change}. */
export const changeSchema = v.partial(
  v.strictObject({ ...householdSchema.entries, additions: listOf(runAdditionSchema) }),
);

/** Rows to merge into a household: one save, or what a file holds. */
export type Change = v.InferOutput<typeof changeSchema>;

/** The household of a first start. */
export const EMPTY_HOUSEHOLD: Household = {
  players: [],
  settings: [],
  entries: [],
  levels: [],
  tallies: [],
  runs: [],
  endedRuns: [],
  drafts: [],
  sets: [],
  ownBests: [],
  goals: [],
};

/** The household with a change merged in. A list that the change does not touch stays the same object. */
export function applyChange(household: Household, change: Change): Household {
  const endedRuns = mergeEndedRuns(household.endedRuns, change.endedRuns);
  const runs = (change.additions ?? []).reduce(
    extendRun,
    mergeRows(household.runs, change.runs, idOf, pickRun),
  );
  const goesOn = (run: { id: string }): boolean => !endedRuns.some(({ id }) => id === run.id);
  return {
    players: mergeRows(household.players, change.players, idOf, latest),
    settings: mergeRows(household.settings, change.settings, settingKeyOf, latest),
    entries: mergeRows(household.entries, change.entries, idOf, pickEntry),
    levels: mergeRows(household.levels, change.levels, clearedKeyOf, pickClearedLevel),
    tallies: mergeRows(household.tallies, change.tallies, tallyKeyOf, pickTally),
    runs: runs.every(goesOn) ? runs : runs.filter(goesOn),
    endedRuns,
    drafts: mergeRows(household.drafts, change.drafts, idOf, latest),
    sets: mergeRows(household.sets, change.sets, idOf, latest),
    ownBests: mergeRows(household.ownBests, change.ownBests, ownBestKeyOf, pickOwnBest),
    goals: mergeRows(household.goals, change.goals, goalMarkKeyOf, pickGoalMark),
  };
}

/** The household that these changes make, in their order. */
export function mergeChanges(changes: readonly Change[]): Household {
  return changes.reduce(applyChange, EMPTY_HOUSEHOLD);
}

function rowsNotIn<Item>(rows: readonly Item[], others: readonly Item[]): Item[] | undefined {
  if (rows === others) return undefined;
  const known = new Set(others);
  const unknown = rows.filter((row) => !known.has(row));
  if (unknown.length === 0) return undefined;
  // Merging makes new objects of some rows that have not changed.
  const texts = new Set(others.map((row) => JSON.stringify(row)));
  const missing = unknown.filter((row) => !texts.has(JSON.stringify(row)));
  return missing.length > 0 ? missing : undefined;
}

/** The rows of a household that a copy of it lacks; `undefined` if there are none. */
export function missingFrom(copy: Household, household: Household): Change | undefined {
  const missing = {
    players: rowsNotIn(household.players, copy.players),
    settings: rowsNotIn(household.settings, copy.settings),
    entries: rowsNotIn(household.entries, copy.entries),
    levels: rowsNotIn(household.levels, copy.levels),
    tallies: rowsNotIn(household.tallies, copy.tallies),
    runs: rowsNotIn(household.runs, copy.runs),
    endedRuns: rowsNotIn(household.endedRuns, copy.endedRuns),
    drafts: rowsNotIn(household.drafts, copy.drafts),
    sets: rowsNotIn(household.sets, copy.sets),
    ownBests: rowsNotIn(household.ownBests, copy.ownBests),
    goals: rowsNotIn(household.goals, copy.goals),
  } satisfies Record<keyof Household, unknown>;
  return Object.values(missing).some(Boolean) ? missing : undefined;
}
