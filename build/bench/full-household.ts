import { GAMES, newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { recordingOf } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import type { Entry } from '#shared/saved/entries';
import { contentsOf, HOUSEHOLD_FILES } from '#shared/saved/files';
import { printSaved } from '#shared/saved/format';
import { mergeChanges, type Change } from '#shared/saved/household';
import { FACES, FIRST_PLAYER, type Player } from '#shared/saved/players';
import { levelsClearedBy } from '#shared/saved/progress';

const PLAYERS = 10;
const TABLE_SIZE = 10;
const LONGEST_RUN_SECONDS = 300;

/** One player's every table, full, with a bot's run in each place. */
function fullTables(): Entry[] {
  return GAMES.flatMap(({ id: game, modes }) =>
    modes.flatMap((mode) => {
      const places = { 'top-ten': TABLE_SIZE, 'per-level': mode.levels, none: 0 }[mode.table];
      const run = playWithBots(
        mode.rules,
        newSetup(game, 1, { mode: mode.id }),
        toTicks(LONGEST_RUN_SECONDS),
      );
      const { score, level, cleared, ticks, stars, records, tries } = mode.rules.outcome(run.state);
      const played = { game, mode: mode.id, cleared, ticks, stars, records, tries, replay: recordingOf(run) };
      return Array.from({ length: 2 * places }, (_, index) => ({
        ...played,
        id: '',
        assisted: index >= places,
        score: score + index,
        level: mode.table === 'per-level' ? (index % places) + 1 : level,
        date: '2026-01-01T00:00:00.000Z',
        player: '',
        name: '',
        isListed: true,
        changed: 1,
      }));
    }),
  );
}

/** The rows of ten players whose tables, with assists and without, are all full. */
export function fullHousehold(): Change & { entries: Entry[] } {
  const players = FACES.slice(0, PLAYERS).map((face, index): Player => ({
    ...FIRST_PLAYER,
    face,
    name: face,
    ...(index > 0 && { id: crypto.randomUUID() }),
  }));
  const tables = fullTables();
  const entries = players.flatMap(({ id: player, name }) =>
    tables.map((entry) => ({ ...entry, id: crypto.randomUUID(), player, name })),
  );
  return { players, entries, levels: entries.flatMap(levelsClearedBy) };
}

/** The files of a data folder that holds these rows, with their backups. */
export function filesOf(rows: Change): Record<string, string> {
  const household = mergeChanges([rows]);
  return Object.fromEntries(
    HOUSEHOLD_FILES.flatMap((format) => {
      const text = printSaved(format, contentsOf(format, household));
      return ['json', 'backup.json'].map((ending) => [`${format.stem}.${ending}`, text]);
    }),
  );
}
