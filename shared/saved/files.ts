import * as v from 'valibot';
import type { Format } from './format';
import { withoutOldReplays } from './highscores';
import { householdSchema, type Change, type Household } from './household';
import {
  draftVersion1,
  highscoresVersion1,
  progressVersion1,
  runsVersion1,
  settingsVersion1,
} from './version-1';

/** The version of the household's files and exports. */
export const SAVED_VERSION = 2;

/** One of the files over which a household's lists are spread. */
export interface HouseholdFile extends Format<Change> {
  /** Its name, without `.json`. */
  stem: string;
  lists: readonly (keyof Household)[];
}

function file(
  stem: string,
  lists: [keyof Household, ...(keyof Household)[]],
  earlier?: Format<Change>['schemas'],
): HouseholdFile {
  const schemas = { ...earlier, [SAVED_VERSION]: v.pick(householdSchema, lists) };
  return { stem, lists, version: SAVED_VERSION, schemas };
}

/** The one of them that says in which language to start. */
export const SETTINGS_FILE = file('settings', ['settings'], { 1: settingsVersion1 });

/** The household's files. */
export const HOUSEHOLD_FILES: readonly HouseholdFile[] = [
  file('players', ['players']),
  file('highscores', ['entries'], { 1: highscoresVersion1 }),
  file('progress', ['levels', 'tallies'], { 1: progressVersion1 }),
  file('runs', ['runs', 'endedRuns'], { 1: runsVersion1 }),
  SETTINGS_FILE,
  file('draft', ['drafts'], { 1: draftVersion1 }),
  // Apart, so that a cleared level does not rewrite every set.
  file('shelf', ['sets']),
  file('own-bests', ['ownBests']),
  file('goals', ['goals']),
];

/** What one file holds of a household. */
export function contentsOf({ lists }: HouseholdFile, household: Household): Change {
  const rowsOf = (list: keyof Household): Change => ({
    [list]: list === 'entries' ? withoutOldReplays(household.entries) : household[list],
  });
  return lists.reduce<Change>((contents, list) => ({ ...contents, ...rowsOf(list) }), {});
}
