import fc from 'fast-check';
import { recordingOf } from '#shared/engine/run';
import type { Entry } from '#shared/saved/entries';
import type { Player } from '#shared/saved/players';
import { movesOf, playBotRun } from '../../build/drive/bot-runs';

/** A highscore of the first player in Chain Reaction, whose id and score follow from `number`. */
export function entry(number: number, changes: Partial<Entry> = {}): Entry {
  return {
    id: `run-${number}`,
    game: 'chain-reaction',
    mode: 'classic',
    assisted: false,
    score: number * 100,
    level: 2,
    cleared: 1,
    ticks: 1200,
    date: '2026-03-31T12:00:00.000Z',
    player: 'first',
    name: 'Zoë',
    stars: 0,
    isListed: true,
    records: {},
    changed: 1,
    ...changes,
  };
}

/** The same, by its id. */
export const entryOf = (id: string, changes: Partial<Entry> = {}) => entry(1, { id, ...changes });

/** The bot's whole game of Chain Reaction as an entry that lacks its tries, and how many those are. */
export function entryBeforeTries(id: string, seed: number) {
  const run = playBotRun({ game: 'chain-reaction', seed }, 1000);
  const { score, level, cleared, ticks } = run.rules.outcome(run.state);
  const old = entryOf(id, { score, level, cleared, ticks, replay: recordingOf(run) });
  return { old, tries: movesOf(run).length };
}

/** A `highscores.json` with one {@link entry} for each number. */
export const highscoresOf = (...numbers: number[]) => ({
  version: 2,
  entries: numbers.map((number) => entry(number)),
});

/** A player whose id is their name in lower case. */
export function player(name: string, changes: Partial<Player> = {}): Player {
  return { id: name.toLowerCase(), name, face: 'cat', isRemoved: false, changed: 1, ...changes };
}

export const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

/** A table of each kind and ranking. */
export const TABLES = [
  { game: 'balloon-pop', mode: 'classic', assisted: false },
  { game: 'balloon-pop', mode: 'classic', assisted: true },
  { game: 'bubble-shooter', mode: 'classic', assisted: false },
  { game: 'bubble-shooter', mode: 'journey', assisted: false },
];

const few = fc.nat(3);
const anyFigures = fc.record({
  score: few,
  cleared: few,
  ticks: few,
  stars: few,
  level: fc.integer({ min: 1, max: 3 }),
  player: fc.constantFrom('first', 'tom'),
});

/** Two players' entries in the order of their dates, enough to overfill tables, and with many ties. */
export const anyEntries = fc
  .array(fc.tuple(fc.constantFrom(...TABLES), anyFigures), { maxLength: 150, size: 'max' })
  .map((all) =>
    all.map(([table, figures], index) =>
      entry(index, { ...table, ...figures, date: new Date(Date.UTC(2026, 0, 1 + index)).toISOString() }),
    ),
  );
