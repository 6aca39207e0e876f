import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { puzzles } from '#shared/games/chain-reaction/modes/puzzles/index';
import { inputsAfter, isHintOffered, outcome } from '#shared/games/chain-reaction/modes/puzzles/rules';
import { newSetup } from '#shared/catalog';
import { ballAt, puzzleRun } from '../../../../../support/puzzles';

const RETRY = { type: 'retry' };
const HINT = { type: 'hint' };
const LEVEL = [ballAt('o', 100), ballAt('o', 400), ballAt('o', 700)];

function failed(times: number) {
  const run = puzzleRun(LEVEL);
  for (let time = 0; time < times; time++) run.send(RETRY).click(250).finish();
  return run;
}

test('a failed try stops at no card, and one click begins the next without being spent', () => {
  const run = failed(1);
  expect([run.state.attempt.status, puzzles.rules.phase(run.state)]).toEqual(['failed', 'playing']);
  expect(run.click(100).state.attempt).toMatchObject({ status: 'playing', tick: 1, clicks: [] });
});

test('the last try’s clicks stay as marks, through retries that make none', () => {
  const run = puzzleRun(LEVEL).wait(1).click(250).send(RETRY).wait(1).send(RETRY);
  expect(run.state.marks).toEqual([{ x: 250, y: 300, tick: 120 }]);
});

test('the second half of a double click spends no click, after a first click or after a retry', () => {
  expect(puzzleRun(LEVEL, { clicks: 2 }).click(250).wait(0.15).click(252).state.attempt.clicks).toHaveLength(
    1,
  );
  expect(failed(1).click(100).wait(0.15).click(100).state.attempt.clicks).toEqual([]);
  expect(puzzleRun(LEVEL, { clicks: 2 }).click(250).click(500).state.attempt.clicks).toHaveLength(2);
});

test('a click past the level’s last does nothing', () => {
  expect(puzzleRun(LEVEL).click(250).click(100).finish()).toMatchObject({ status: 'failed', exploded: 0 });
});

test('a hint is offered after three failures, and not before', () => {
  expect([2, 3].map((times) => failed(times).send(HINT).state.isHintShown)).toEqual([false, true]);
});

test('a try that is given up after a click is one failure, and one that is not begun is none', () => {
  const run = puzzleRun(LEVEL).send(RETRY).send(RETRY).send(RETRY);
  expect(isHintOffered(run.state)).toBe(false);
  expect(run.click(250).send(RETRY).state.failures).toBe(1);
  expect(failed(1).send(RETRY).state.failures).toBe(1);
});

test('asking for the hint after a failure begins the next try, and asking again hides it', () => {
  const run = failed(3).send(HINT);
  expect(run.state.attempt.status).toBe('playing');
  expect(run.send(HINT).state.isHintShown).toBe(false);
});

test('a retry keeps the stars that a try has shown, and all that its chain would still catch', () => {
  const groups = [100, 140, 180, 700].map((x) => ballAt('o', x));
  const run = puzzleRun(groups, { clicks: 2 }).click(60).wait(0.2).send(RETRY, RETRY);
  expect(outcome(run.state)).toMatchObject({ won: true, stars: 2, score: 3030 });
  expect([run.state.isRetryDue, run.count('won')]).toEqual([true, 1]);
});

test('a retry does not save a chain from the glass that it is about to break', () => {
  const run = puzzleRun([ballAt('o', 100), ballAt('o', 140), ballAt('X', 180)])
    .click(60)
    .wait(0.2)
    .send(RETRY);
  expect(run.state).toMatchObject({
    isRetryDue: false,
    failures: 1,
    attempt: { status: 'playing', exploded: 0 },
  });
});

test('a click that was on its way when the glass broke does not wipe that from sight', () => {
  const run = puzzleRun([ballAt('X', 100), ballAt('o', 700)], { clicks: 2 })
    .click(100)
    .wait(0.3)
    .click(700);
  expect(run.state.attempt.status).toBe('failed');
  expect(run.wait(0.5).click(500).state.attempt.status).toBe('playing');
});

test('a run that repeats a win short of three stars has its marks, its tries and its hint', () => {
  const before = failed(3).send(HINT).wait(5).click(100);
  before.finish();
  const { state } = puzzleRun(LEVEL).send(...inputsAfter(before.state));
  expect(state).toMatchObject({ failures: 4, isHintShown: true, marks: [{ x: 100, y: 300, tick: 121 }] });
});

test('after three stars only the marks are kept, and no run takes any later than its first tick', () => {
  const before = puzzleRun([ballAt('o', 100)]).click(100);
  before.finish();
  expect(inputsAfter(before.state).map(({ type }) => type)).toEqual(['mark']);
  const late = puzzleRun(LEVEL)
    .wait(1)
    .send(...inputsAfter(failed(3).state));
  expect(late.state).toMatchObject({ failures: 0, marks: [] });
});

test('only the winning try scores, and the time is that of all', () => {
  const run = failed(1).send(RETRY).click(100);
  run.finish();
  expect(outcome(run.state)).toMatchObject({ counts: true, won: true, score: 1010, cleared: 1, stars: 1 });
  expect(outcome(run.state).ticks).toBeGreaterThan(toTicks(3.6));
});

const anyLevel = fc.integer({ min: 1, max: puzzles.levels });
const anyClick = fc.record({ type: fc.constant('click'), x: fc.nat(800), y: fc.nat(600) });

function played(level: number, ...stretches: [inputs: object[], ticks: number][]) {
  const state = puzzles.rules.start(newSetup('chain-reaction', 1, { mode: 'puzzles', level }));
  for (const [inputs, ticks] of stretches)
    for (let tick = 0; tick < ticks; tick++) puzzles.rules.step(state, tick === 0 ? inputs : [], []);
  return state;
}

test('whatever the last try did, the next is just like the first', () => {
  fc.assert(
    fc.property(anyLevel, anyClick, fc.integer({ min: 1, max: 200 }), (level, click, ticks) => {
      const again = played(level, [[click], ticks], [[RETRY], 100]);
      expect(again.attempt).toEqual(played(level, [[], 100]).attempt);
    }),
    { numRuns: 30 },
  );
});

test('a moment that is missed comes again: a period later, every ball is where it was', () => {
  fc.assert(
    fc.property(anyLevel, fc.integer({ min: 2, max: 700 }), (level, ticks) => {
      const first = played(level, [[], ticks]);
      expect(first.puzzle.period).toBeLessThanOrEqual(toTicks(6));
      expect(played(level, [[], ticks + first.puzzle.period]).attempt.balls).toEqual(first.attempt.balls);
    }),
    { numRuns: 20 },
  );
});
