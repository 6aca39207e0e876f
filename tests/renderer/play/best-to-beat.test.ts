import fc from 'fast-check';
import { expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { compareResults } from '#shared/saved/highscores';
import { bestToBeat, isAheadOf } from '../../../renderer/play/best-to-beat';
import { entry, TABLES } from '../../support/entries';

const RANKED = { id: 'this-run', purpose: { kind: 'ranked' } };
const CHAIN = newSetup('chain-reaction', 1);

test('a ranked run has the first of its own table to beat, but never itself', () => {
  const entries = [entry(1), entry(2), entry(5, { assisted: true }), entry(9, { id: RANKED.id })];
  expect([false, true].map((assisted) => bestToBeat(entries, RANKED, CHAIN, assisted).id)).toEqual([
    'run-2',
    'run-5',
  ]);
});

test('a level of Journey has that level’s best to beat', () => {
  const entries = [1, 2].map((level) => entry(level, { game: 'bubble-shooter', mode: 'journey', level }));
  const bestOn = (level) =>
    bestToBeat(entries, RANKED, newSetup('bubble-shooter', 1, { mode: 'journey', level }), false);
  expect([1, 2, 3].map((level) => bestOn(level)?.id)).toEqual(['run-1', 'run-2', undefined]);
});

test('a daily that ended at 0 is no best to beat', () => {
  const purpose = { kind: 'daily', day: '2026-06-01' };
  const nothing = entry(1, { mode: 'daily', day: purpose.day, score: 0 });
  expect(
    bestToBeat([nothing], { id: 'next', purpose }, newSetup(nothing.game, 1, { mode: 'daily' }), false),
  ).toBeUndefined();
});

test('a daily has its own day’s best to beat, and practice has none', () => {
  const entries = [entry(9), ...[1, 2].map((day) => entry(day, { isListed: false, day: `2026-06-0${day}` }))];
  const bestFor = (purpose) => bestToBeat(entries, { ...RANKED, purpose }, CHAIN, false)?.id;
  expect([{ kind: 'daily', day: '2026-06-01' }, { kind: 'practice' }].map(bestFor)).toEqual([
    'run-1',
    undefined,
  ]);
});

test('a run is ahead of a best exactly when it would rank above it', () => {
  const anyFigures = fc.record({ score: fc.nat(2), cleared: fc.nat(2), ticks: fc.nat(2) });
  fc.assert(
    fc.property(
      fc.constantFrom(...TABLES),
      anyFigures,
      anyFigures,
      fc.boolean(),
      (table, now, best, counts) => {
        const mode = { ...modeOf(table), rules: { outcome: () => ({ ...now, counts }) } };
        const order = compareResults(
          entry(1, { ...table, ...now, date: '2027' }),
          entry(2, { ...table, ...best }),
        );
        expect(isAheadOf(mode, undefined, best)).toBe(counts && order < 0);
      },
    ),
  );
});
