import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GAMES, newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { twistOf } from '#shared/engine/daily';
import { findMedals, medalFor } from '#shared/engine/medals';
import { startRun, stepRun } from '#shared/engine/run';
import { toTicks } from '#shared/engine/time';
import { anySeed, oneTo } from '../../support/runs';

const MONTH = oneTo(31).map((day) => 20_800 + day);

test('two days in a row never share a twist, and none stays away for two rounds', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 8 }), fc.nat(100_000), (count, first) => {
      const days = oneTo(2 * count).map((day) => twistOf(oneTo(count), first + day));
      expect(days.filter((twist, index) => twist === days[index - 1])).toEqual([]);
      expect(new Set(days).size).toBe(count);
    }),
  );
});

test('a medal is earned at its score, and not a point below', () => {
  expect([0, 99, 100, 200, 299, 300, 900].map((score) => medalFor(score, [100, 200, 300]))).toEqual([
    0, 0, 1, 2, 2, 3, 3,
  ]);
});

describe.each(GAMES)('$id', ({ id, daily: { rules, twists } }) => {
  const setupOf = (seed) => newSetup(id, seed, { mode: 'daily' });

  test('has at least four twists, and a field of its own for every day of a month', () => {
    const fieldOf = (seed) => {
      const { round, puzzle, sides } = rules.start(setupOf(seed));
      return JSON.stringify(round?.wave.flights ?? puzzle?.balls ?? sides[0].board);
    };
    expect(twists.length).toBeGreaterThanOrEqual(4);
    expect(new Set(MONTH.map(fieldOf)).size).toBe(MONTH.length);
  });

  test('ends within three minutes and a shot, if nobody plays', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const setup = setupOf(seed);
        const run = startRun(rules, { ...setup, assists: { ...setup.assists, noShotTimer: true } });
        while (run.tick < toTicks(182)) stepRun(run, [], []);
        expect(rules.phase(run.state)).toBe('over');
      }),
      { numRuns: 6 },
    );
  });

  test('has rising medals, of which its bot earns one', () => {
    const search = findMedals(rules, setupOf(MONTH[0]));
    let step = search.next();
    while (!step.done) step = search.next();
    const [bronze, silver, gold] = step.value;
    expect([bronze < silver, silver < gold]).toEqual([true, true]);
    expect(rules.outcome(playWithBots(rules, setupOf(MONTH[0])).state).score).toBeGreaterThanOrEqual(bronze);
  });
});
