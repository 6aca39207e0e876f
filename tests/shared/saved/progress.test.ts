import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSaved, printSaved } from '#shared/saved/format';
import { isSameTable } from '#shared/saved/highscores';
import { bestDaily, countDaily, countRun, progressFormat, statsOf } from '#shared/saved/progress';
import { anyEntries, entryOf, TABLES } from '../../support/results';
import { oneTo } from '../../support/runs';

const { empty } = progressFormat;
const DAY = '2026-03-01';

const idsOf = (results) => results.map(({ id }) => id);
const reread = (progress) => parseSaved(progressFormat, printSaved(progressFormat, progress)).data;

test('each table counts its own runs and keeps the best of each record, though every run is counted twice', () => {
  fc.assert(
    fc.property(anyEntries, (results) => {
      const count = (progress, result) => countRun(progress, result, { longestChain: result.score });
      const progress = reread(
        results.reduce((before, result) => count(count(before, result), result), empty),
      );
      for (const key of TABLES) {
        const own = results.filter((result) => isSameTable(result, key));
        const { played, records, recent } = statsOf(progress, key);
        expect([played, idsOf(recent)]).toEqual([own.length, idsOf(own.slice(-20))]);
        expect(records.longestChain ?? 0).toBe(Math.max(0, ...own.map(({ score }) => score)));
      }
    }),
    { numRuns: 40 },
  );
});

test('the file does not grow with the number of runs', () => {
  const progress = oneTo(500).reduce((before, n) => countRun(before, entryOf(`run-${n}`), {}), empty);
  const [{ played, recent }] = progress.stats;
  expect([played, recent.length, recent.at(-1).id, progress.counted.length]).toEqual([
    500,
    20,
    'run-500',
    50,
  ]);
});

test('a daily challenge can be retried, keeps its best, and stays off the statistics', () => {
  const tries = [300, 900, 900, 500].map((score, n) => entryOf(`try-${n}`, { score }));
  const progress = tries.reduce((before, result) => countDaily(before, result, DAY), empty);
  expect([idsOf(progress.dailies), progress.stats, progress.counted]).toEqual([['try-1'], [], idsOf(tries)]);
  expect(bestDaily(progress, 'balloon-pop', DAY)).toBeUndefined();
});

test('a day’s best may be an assisted one, which does not replace the ordinary one', () => {
  const ordinary = countDaily(empty, entryOf('ordinary'), DAY);
  const progress = countDaily(ordinary, entryOf('assisted', { assisted: true, score: 900 }), DAY);
  expect(bestDaily(progress, 'chain-reaction', DAY).id).toBe('assisted');
  expect(idsOf(progress.dailies)).toEqual(['ordinary', 'assisted']);
});

test('in whatever order the clock gives the days, every day keeps its best', () => {
  const day = fc.constantFrom('1970-01-01', '2026-02-28', '2026-03-01', '2026-03-02', '2099-12-31');
  fc.assert(
    fc.property(fc.array(fc.tuple(day, fc.nat(9)), { minLength: 1, maxLength: 30 }), (plays) => {
      const progress = plays.reduce(
        (before, [day, score], n) => reread(countDaily(before, entryOf(`run-${n}`, { score }), day)),
        empty,
      );
      for (const [day] of plays) {
        const scores = plays.filter(([other]) => other === day).map(([, score]) => score);
        expect(bestDaily(progress, 'chain-reaction', day).score).toBe(Math.max(...scores));
      }
    }),
  );
});
