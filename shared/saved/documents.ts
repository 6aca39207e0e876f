import * as v from 'valibot';
import { draftFormat, type Draft } from './draft';
import type { Format } from './format';
import { highscoresFormat, type Highscores } from './highscores';
import { progressFormat, type Progress } from './progress';
import { runsFormat, type Runs } from './runs';
import { settingsFormat, type Settings } from './settings';

/** What each saved file holds, by its name without `.json`. */
export interface Documents {
  highscores: Highscores;
  progress: Progress;
  runs: Runs;
  settings: Settings;
  draft: Draft;
}

/** The name of a saved file, without `.json`. */
export type DocumentName = keyof Documents;

/** Parses a {@link DocumentName}. */
export const documentNameSchema = v.picklist(['highscores', 'progress', 'runs', 'settings', 'draft']);

/** The format of each saved file. */
export const FORMATS: { [Name in DocumentName]: Format<Documents[Name]> } = {
  highscores: highscoresFormat,
  progress: progressFormat,
  runs: runsFormat,
  settings: settingsFormat,
  draft: draftFormat,
};
