import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { rankOf, tableOf, withoutOldReplays } from '#shared/saved/highscores';
import { anyEntries, entryOf, idsOf, TABLES } from '../../support/entries';
import { oneTo } from '../../support/runs';

const JOURNEY = { game: 'bubble-shooter', mode: 'journey', assisted: false };
const REPLAY = { setup: newSetup('chain-reaction', 1), ticks: 600, inputs: 'AC' };
const TEN = oneTo(10).map((n) => entryOf(`old-${n}`, { score: 100 * n }));

const rankAmongTen = (changes) => rankOf([entryOf('new', changes), ...TEN], entryOf('new', changes));

test.each([
  ['Balloon Pop ranks by time, then by score', 'balloon-pop', 'ticks'],
  ['Bubble Shooter’s Classic ranks by levels cleared, then by score', 'bubble-shooter', 'cleared'],
])('%s', (_, game, measure) => {
  const entries = [
    entryOf('third', { game, [measure]: 1, score: 900 }),
    entryOf('second', { game, [measure]: 2, score: 100 }),
    entryOf('first', { game, [measure]: 2, score: 200 }),
  ];
  expect(idsOf(tableOf(entries, entries[0]))).toEqual(['first', 'second', 'third']);
});

test('ties go to the earlier entry, so equalling the tenth is not enough', () => {
  const date = '2026-04-01T00:00:00.000Z';
  expect([1000, 550, 100].map((score) => rankAmongTen({ date, score }))).toEqual([2, 6, undefined]);
});

test('a table is keyed by game, mode and whether the run was assisted', () => {
  const keys = [{ assisted: true }, { game: 'bubble-shooter' }, { game: 'bubble-shooter', mode: 'endless' }];
  expect(keys.map((key) => rankAmongTen({ ...key, score: 1 }))).toEqual([1, 1, 1]);
});

test('a daily and a match of Versus have no rank', () => {
  expect(rankAmongTen({ score: 9999, isListed: false })).toBeUndefined();
  expect(rankAmongTen({ game: 'bubble-shooter', mode: 'versus-hard' })).toBeUndefined();
});

test('Journey shows each level’s best score, with that player’s most stars from any run', () => {
  const entries = [
    entryOf('later level', { ...JOURNEY, level: 7, score: 5000, stars: 1 }),
    entryOf('few shots', { ...JOURNEY, level: 2, score: 300, stars: 2 }),
    entryOf('another’s', { ...JOURNEY, level: 2, score: 200, stars: 3, player: 'tom' }),
    entryOf('many points', { ...JOURNEY, level: 2, score: 900, stars: 1 }),
  ];
  expect(tableOf(entries, JOURNEY)).toMatchObject([
    { id: 'many points', stars: 2 },
    { id: 'later level', stars: 1 },
  ]);
});

test('after any results, a table is the best ten of them', () => {
  fc.assert(
    fc.property(anyEntries, (entries) => {
      const best = entries
        .filter(({ game, assisted }) => game === 'balloon-pop' && !assisted)
        .sort((a, b) => b.ticks - a.ticks || b.score - a.score);
      expect(tableOf(entries, TABLES[0])).toEqual(best.slice(0, 10));
    }),
  );
});

test('each player’s own tables keep their replays, whoever beats them, even after their best is given away', () => {
  fc.assert(
    fc.property(anyEntries, (entries) => {
      const kept = withoutOldReplays(entries.map((entry) => ({ ...entry, replay: REPLAY })));
      expect(idsOf(kept)).toEqual(idsOf(entries));
      for (const key of TABLES) {
        const own = kept.filter(({ player }) => player === 'tom');
        const rest = own.filter(({ id }) => id !== tableOf(own, key)[0]?.id);
        expect([...tableOf(own, key), ...tableOf(rest, key)].filter(({ replay }) => !replay)).toEqual([]);
      }
    }),
  );
});

test('further down, an entry stays and its replay goes', () => {
  const entries = oneTo(30).map((score) => entryOf(`run-${score}`, { score, replay: REPLAY }));
  expect(withoutOldReplays(entries).filter(({ replay }) => replay)).toHaveLength(11);
});
