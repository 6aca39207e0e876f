import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestDaily } from '#shared/saved/dailies';
import { isSameTable } from '#shared/saved/fields';
import { statisticsOf } from '#shared/saved/statistics';
import { anyEntries, entry, entryOf, idsOf, TABLES } from '../../support/entries';

const DAY = '2026-03-01';
const daily = (id, changes) =>
  entryOf(id, { mode: 'daily', day: DAY, isListed: false, records: undefined, ...changes });

test('each table counts its own runs, and has the best of each record and the last twenty results', () => {
  fc.assert(
    fc.property(anyEntries, (results) => {
      const entries = results.map((each) => ({ ...each, records: { longestChain: each.score } })).reverse();
      for (const key of TABLES) {
        const own = results.filter((result) => isSameTable(result, key));
        const { played, records, recent } = statisticsOf(entries, [], key);
        // Results on different levels of Journey cannot be compared.
        const charted = own.filter(({ level }) => key.mode !== 'journey' || level === own.at(-1).level);
        expect([played, idsOf(recent)]).toEqual([own.length, idsOf(charted.slice(-20))]);
        expect(records.longestChain ?? 0).toBe(Math.max(0, ...own.map(({ score }) => score)));
      }
    }),
    { numRuns: 40 },
  );
});

test('a tally of version 1 has counted its own entries already, and later ones add to it', () => {
  const entries = [
    entry(1, { records: undefined }),
    entry(2, { records: { bestLevel: 5, longestChain: 9 } }),
  ];
  const tally = { ...entries[0], played: 40, records: { bestLevel: 7, longestChain: 2 } };
  expect(statisticsOf(entries, [tally], tally)).toMatchObject({
    played: 41,
    records: { bestLevel: 7, longestChain: 9 },
  });
});

test('a daily challenge can be retried, shows its best, assisted or not, and stays off the statistics', () => {
  const tries = [
    daily('a', { score: 300 }),
    daily('b', { score: 900, assisted: true }),
    daily('c', { score: 9999, day: '2026-03-02' }),
  ];
  expect([
    bestDaily(tries, { game: 'chain-reaction', day: DAY }).id,
    statisticsOf(tries, [], tries[0]).played,
  ]).toEqual(['b', 0]);
  expect(bestDaily(tries, { game: 'balloon-pop', day: DAY })).toBeUndefined();
});
