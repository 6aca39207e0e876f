import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { toTicks } from '#shared/engine/time';
import { parseSaved, printSaved } from '#shared/saved/format';
import { addEntries, highscoresFormat, rankOf, renameEntry, tableOf } from '#shared/saved/highscores';
import { anyEntries, entryOf, TABLES } from '../../support/results';
import { oneTo } from '../../support/runs';

const { empty } = highscoresFormat;
const JOURNEY = { game: 'bubble-shooter', mode: 'journey' };
const REPLAY = { setup: newSetup('chain-reaction', 1), ticks: 600, inputs: 'AC' };
const TEN = oneTo(10).map((n) => entryOf(`old-${n}`, { score: 100 * n }));

const holding = (entries) => addEntries(empty, entries);
const idsOf = (entries) => entries.map(({ id }) => id);
const tablesOf = ({ entries }) => TABLES.map((key) => tableOf(entries, key));
const reread = (highscores) => parseSaved(highscoresFormat, printSaved(highscoresFormat, highscores));

describe('ranking', () => {
  test.each([
    ['Balloon Pop ranks by time, then by score', 'balloon-pop', 'ticks'],
    ['Bubble Shooter’s Classic ranks by levels cleared, then by score', 'bubble-shooter', 'cleared'],
  ])('%s', (_, game, measure) => {
    const entries = [
      entryOf('third', { game, [measure]: 1, score: 900 }),
      entryOf('second', { game, [measure]: 2, score: 100 }),
      entryOf('first', { game, [measure]: 2, score: 200 }),
    ];
    expect(idsOf(holding(entries).entries)).toEqual(['first', 'second', 'third']);
  });

  test('a table holds ten entries, and a better one pushes out the last, with its replay', () => {
    const before = holding(TEN.map((entry) => ({ ...entry, replay: REPLAY })));
    const after = addEntries(before, [entryOf('new', { score: 550 })]);
    expect(['old-10', 'new', 'old-2', 'old-1'].map((id) => rankOf(after, id))).toEqual([1, 6, 10, undefined]);
    expect(printSaved(highscoresFormat, after).match(/"inputs"/g)).toHaveLength(9);
  });

  test('ties go to the earlier entry, so equalling the tenth is not enough', () => {
    const later = { date: '2026-04-01T00:00:00.000Z' };
    expect(rankOf(holding([entryOf('tie', { ...later, score: 1000 }), ...TEN]), 'tie')).toBe(2);
    expect(rankOf(holding([entryOf('tie', { ...later, score: 100 }), ...TEN]), 'tie')).toBeUndefined();
  });

  test('a table is keyed by game, mode and whether the run was assisted', () => {
    const others = [
      { assisted: true },
      { game: 'bubble-shooter' },
      { game: 'bubble-shooter', mode: 'endless' },
    ];
    const scores = holding([...TEN, ...others.map((key, n) => entryOf(`other-${n}`, { ...key, score: 1 }))]);
    expect(others.map((_, n) => rankOf(scores, `other-${n}`))).toEqual([1, 1, 1]);
  });

  test('an entry that a file holds beyond its table has no rank', () => {
    expect(
      rankOf({ ...empty, entries: [...TEN, entryOf('eleventh', { score: 1 })] }, 'eleventh'),
    ).toBeUndefined();
  });

  test('Journey keeps each level’s best score and most stars, even from two runs', () => {
    const { entries } = holding([
      entryOf('later level', { ...JOURNEY, level: 7, score: 5000, stars: 1 }),
      entryOf('few shots', { ...JOURNEY, level: 2, score: 300, stars: 3 }),
      entryOf('many points', { ...JOURNEY, level: 2, score: 900, stars: 1 }),
    ]);
    expect(entries).toMatchObject([
      { id: 'many points', stars: 3 },
      { id: 'later level', stars: 1 },
    ]);
  });

  test('Versus keeps no table', () => {
    expect(holding([entryOf('a', { game: 'bubble-shooter', mode: 'versus-hard' })])).toEqual(empty);
  });

  test('after any results, a table is the best ten of all that were ever added to it', () => {
    fc.assert(
      fc.property(anyEntries, (entries) => {
        const scores = entries.reduce((held, entry) => addEntries(held, [entry]), empty);
        const best = entries
          .filter(({ game, assisted }) => game === 'balloon-pop' && !assisted)
          .sort((a, b) => b.ticks - a.ticks || b.score - a.score);
        expect(tableOf(scores.entries, TABLES[0])).toEqual(best.slice(0, 10));
        expect(scores.entries).toHaveLength(tablesOf(scores).flat().length);
      }),
    );
  });
});

describe('merging', () => {
  test('two players’ files merge, either way round, into the tables of one who played every run', () => {
    fc.assert(
      fc.property(anyEntries, fc.infiniteStream(fc.nat(2)), (entries, stream) => {
        const owners = [...stream.take(entries.length)];
        const [a, b] = [0, 1].map((other) => holding(entries.filter((_, at) => owners[at] !== other)));
        expect(tablesOf(addEntries(a, b.entries))).toEqual(tablesOf(holding(entries)));
        expect(tablesOf(addEntries(b, a.entries))).toEqual(tablesOf(holding(entries)));
      }),
    );
  });

  test('importing one’s own export changes nothing', () => {
    fc.assert(
      fc.property(anyEntries, (entries) => {
        const scores = holding(entries);
        expect(addEntries(scores, reread(scores).data.entries)).toEqual(scores);
      }),
      { numRuns: 30 },
    );
  });

  test('an entry that is there already keeps its name, and gains stars that were won elsewhere', () => {
    const here = holding([entryOf('a', { ...JOURNEY, name: 'Ada', stars: 1 })]);
    const merged = addEntries(here, [entryOf('a', { ...JOURNEY, stars: 3 })]);
    expect(merged.entries).toMatchObject([{ name: 'Ada', stars: 3 }]);
  });
});

test('the name is Player until one entry is renamed, and then that name is remembered', () => {
  const before = holding([entryOf('a'), entryOf('b')]);
  const after = renameEntry(before, 'b', '  <b>Ada</b>\n');
  expect([before.lastName, after.lastName]).toEqual(['Player', '<b>Ada</b>']);
  expect(after.entries.map(({ name }) => name)).toEqual(['Player', '<b>Ada</b>']);
});

test.each([
  ['damaged', { ...REPLAY, inputs: '?' }],
  ['cut short', { ...REPLAY, ticks: 0 }],
  ['longer than a replay may be', { ...REPLAY, ticks: toTicks(6 * 3600) + 1 }],
  ['of a level that does not exist', { ...REPLAY, setup: { ...REPLAY.setup, level: 13 } }],
])('a replay that is %s is dropped, and its entry stays', (_, replay) => {
  const entries = [entryOf('a', { replay }), entryOf('b', { replay: REPLAY })];
  expect(reread({ ...empty, entries }).data.entries).toEqual([entryOf('a'), entries[1]]);
});
