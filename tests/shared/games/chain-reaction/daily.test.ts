import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { twistOf } from '#shared/engine/daily';
import { startRun, stepRun } from '#shared/engine/run';
import { daily } from '#shared/games/chain-reaction/modes/daily/index';
import { TWISTS } from '#shared/games/chain-reaction/modes/daily/twists';
import { anySeed, oneTo } from '../../../support/runs';

/** Plays a day, with the clicks that `clicksOn` gives each board. It returns the boards, and the run. */
function playDay(seed, clicksOn) {
  const run = startRun(daily.rules, newSetup('chain-reaction', seed, { mode: 'daily' }));
  const boards = new Set();
  while (daily.rules.phase(run.state) !== 'over') {
    const { puzzle, attempt } = run.state;
    const due = clicksOn(puzzle).filter(({ tick }) => tick === attempt.tick);
    boards.add(puzzle);
    stepRun(
      run,
      due.map(({ x, y }) => ({ type: 'click', x, y })),
      [],
    );
  }
  return { ...run.state, seen: [...boards] };
}

const planted = ({ solution }) => solution;

test('two people get the same boards, however each of them fares', () => {
  const [good, bad] = [planted, () => [{ x: 5, y: 5, tick: 100 }]].map((clicks) => playDay(20_800, clicks));
  expect(bad.banked).toBe(0);
  expect(bad.seen).toEqual(good.seen);
});

test('every board can be cleared to its last ball', () => {
  fc.assert(
    fc.property(anySeed, (seed) => {
      expect(playDay(seed, planted).cleared).toBe(twistOf(TWISTS, seed).boards);
    }),
    { numRuns: 25 },
  );
});

test('a chain that is lit late breaks the glass, which takes its board’s points', () => {
  const seed = oneTo(10).find((each) => twistOf(TWISTS, each).hasGlass);
  const late = ({ solution: [click] }) => [{ ...click, tick: click.tick + 100 }];
  expect(playDay(seed, late)).toMatchObject({ cleared: 0, banked: 0 });
});
