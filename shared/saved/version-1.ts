// The files of version 1, which knew no players. Each is read as rows of the first player.
import * as v from 'valibot';
import { countSchema } from '../engine/setup';
import { hashOf } from '../files/hash';
import { workSchema } from './drafts';
import type { Entry } from './entries';
import {
  daySchema,
  isPossible,
  nameSchema,
  recordsSchema,
  resultFields,
  starsSchema,
  tableFields,
  type Result,
} from './fields';
import type { Change } from './household';
import { DEFAULT_NAME } from './player-name';
import { FIRST_PLAYER } from './players';
import { levelsClearedBy } from './progress';
import { replaySchema } from './recording';
import { idSchema, listOf } from './rows';
import { keptRunFields } from './runs';
import { changedSettings, preferencesSchema, settingsUnlikeDefaults } from './settings';

const OWNED = { player: FIRST_PLAYER.id, changed: 0 };

const optionalName = v.optional(nameSchema, DEFAULT_NAME);

const listedSchema = v.pipe(
  v.strictObject({
    ...resultFields,
    name: optionalName,
    stars: v.optional(starsSchema, 0),
    replay: v.optional(replaySchema),
  }),
  v.check((result) => isPossible(result)),
  v.transform((entry): Entry => ({ ...entry, ...OWNED, isListed: true })),
);

/** A recent result or a daily had no name, and was in a table only if the highscores say so. */
function unlisted(result: Result & { day?: string }): Entry {
  return { ...result, ...OWNED, name: DEFAULT_NAME, stars: 0, isListed: false };
}

const recentSchema = v.pipe(v.strictObject(resultFields), v.check(isPossible));

const dailySchema = v.pipe(
  v.strictObject({ ...resultFields, day: daySchema }),
  v.check((result) => isPossible(result)),
);

const statsSchema = v.strictObject({
  ...tableFields,
  played: countSchema,
  records: v.optional(recordsSchema, {}),
  recent: v.optional(listOf(recentSchema), []),
});

/** `highscores.json`, and an export. Journey's progress was its table. */
export const highscoresVersion1 = v.pipe(
  v.strictObject({ lastName: optionalName, entries: listOf(listedSchema) }),
  v.transform(({ lastName: name, entries }): Change => ({
    players: name === DEFAULT_NAME ? [] : [{ ...FIRST_PLAYER, name }],
    entries,
    levels: entries.flatMap(levelsClearedBy),
  })),
);

/** `progress.json`. */
export const progressVersion1 = v.pipe(
  v.strictObject({
    stats: v.optional(listOf(statsSchema), []),
    dailies: v.optional(listOf(dailySchema), []),
    counted: v.optional(listOf(idSchema), []),
  }),
  v.transform(({ stats, dailies, counted }): Change => ({
    entries: [...stats.flatMap(({ recent }) => recent), ...dailies].map(unlisted),
    tallies: stats.map(({ game, mode, assisted, played, records }) => ({
      ...OWNED,
      game,
      mode,
      assisted,
      played,
      records,
    })),
    endedRuns: counted.map((id) => ({ id, changed: 0 })),
  })),
);

/** `runs.json`, which had the run last played first. */
export const runsVersion1 = v.pipe(
  v.strictObject({ runs: listOf(v.strictObject(keptRunFields)) }),
  v.transform(({ runs }): Change => ({ runs: runs.map((run) => ({ ...OWNED, ...run })) })),
);

/** `settings.json`. */
export const settingsVersion1 = v.pipe(
  preferencesSchema,
  v.transform((values): Change => ({
    settings: changedSettings([], OWNED.player, settingsUnlikeDefaults(values), 0),
  })),
);

/** `draft.json`, of the only editor that there was. */
export const draftVersion1 = v.pipe(
  v.strictObject({ work: v.optional(workSchema) }),
  v.transform(({ work }): Change => ({
    drafts: work ? [{ id: `version-1-${hashOf(work.text)}`, ...OWNED, game: 'bubble-shooter', work }] : [],
  })),
);
