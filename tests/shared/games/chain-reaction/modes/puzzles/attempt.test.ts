import { describe, expect, test } from 'vitest';
import { toSeconds } from '#shared/engine/time';
import { pointsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import { outcome } from '#shared/games/chain-reaction/modes/puzzles/rules';
import { ballAt, puzzleRun, wallAt } from '../../../../../support/puzzles';

const caught = (groups, fields = {}, x = 60) => puzzleRun(groups, fields).click(x).finish().exploded;

describe('an explosion', () => {
  test('catches a plain ball within 49 pixels, and a special one within 53', () => {
    expect([109, 110].map((x) => caught([ballAt('o', x)]))).toEqual([1, 0]);
    expect([113, 114].map((x) => caught([ballAt('S', x)]))).toEqual([1, 0]);
  });

  test('lasts 1.8 s, and a slow-burning one three times as long', () => {
    const seconds = (letter) =>
      toSeconds(
        puzzleRun([ballAt(letter, 60)])
          .click(60)
          .finish().tick,
      );
    expect(seconds('o')).toBeCloseTo(1.8, 1);
    expect(seconds('S')).toBeCloseTo(5.4, 1);
  });

  test('of a big ball is twice as wide, and so reaches one way only', () => {
    expect([189, 190].map((x) => caught([ballAt('B', 100), ballAt('o', x)]))).toEqual([2, 1]);
    expect(caught([ballAt('o', 100), ballAt('B', 180)])).toBe(1);
  });

  test('scores 1,000 for each ball, and 10 for each link of the longest chain', () => {
    const row = [100, 140, 180].map((x) => ballAt('o', x));
    expect([60, 140].map((x) => pointsOf(puzzleRun(row).click(x).finish()))).toEqual([3030, 3010]);
  });

  test('does not reach behind a wall, but does past its end', () => {
    const groups = [ballAt('o', 100)];
    expect(caught(groups, { walls: [wallAt(80)] })).toBe(0);
    expect(caught(groups, { walls: [{ from: [80, 200], to: [80, 290] }] })).toBe(1);
  });
});

describe('a rocket', () => {
  test('flies along its heading to the edge of the field', () => {
    const others = [ballAt('o', 760), ballAt('o', 100, 90)];
    expect([0, -90, 180].map((heading) => caught([ballAt('R', 100, 300, heading), ...others]))).toEqual([
      2, 2, 1,
    ]);
  });

  test('stops at a wall', () => {
    const run = puzzleRun([ballAt('R', 100), ballAt('o', 380), ballAt('o', 420)], { walls: [wallAt(400)] });
    expect(run.click(60).finish().balls).toMatchObject([{ x: 420 }]);
    expect(run.count('landed')).toBe(1);
  });

  test('that rides a lane flies the way in which it is going', () => {
    const groups = [
      { type: 'lane', balls: 'R', from: [300, 300], toward: [500, 300], laps: 1 },
      ballAt('o', 100),
      ballAt('o', 700),
    ];
    const left = (seconds) =>
      puzzleRun(groups)
        .wait(seconds)
        .click(400)
        .finish()
        .balls.map(({ x }) => x);
    expect([left(0.5), left(2.5)]).toEqual([[100], [700]]);
  });
});

describe('a magnet', () => {
  test('draws the balls within 140 pixels in for a second, and then explodes', () => {
    const run = puzzleRun([ballAt('M', 100), ballAt('o', 240), ballAt('o', 100, 441)])
      .click(60)
      .wait(1);
    expect([run.count('magnetised'), run.count('exploded')]).toEqual([1, 0]);
    expect(run.state.attempt.balls[0].x).toBeCloseTo(134);
    expect(run.finish().balls).toMatchObject([{ x: 100, y: 441 }]);
  });

  test('draws nothing through a wall', () => {
    expect(caught([ballAt('M', 100), ballAt('o', 200)], { walls: [wallAt(150)] })).toBe(1);
  });

  test('takes a ball off its track for good', () => {
    const lane = { type: 'lane', balls: 'o', from: [365, 300], toward: [225, 300], laps: 1 };
    const run = puzzleRun([ballAt('M', 100), lane], { clicks: 2 })
      .wait(0.9)
      .click(60)
      .wait(3);
    const place = run.state.attempt.balls[0].x;
    expect(place).toBeLessThan(225);
    expect(run.wait(1).state.attempt.balls[0].x).toBe(place);
  });
});

describe('armour', () => {
  test('is only cracked by one explosion, however long that lasts', () => {
    const run = puzzleRun([ballAt('A', 100)]).click(60);
    expect([run.finish().exploded, run.count('cracked')]).toEqual([0, 1]);
  });

  test('is set off by a second, later or at the same time', () => {
    expect(
      puzzleRun([ballAt('A', 100)], { clicks: 2 })
        .click(60)
        .wait(3)
        .click(60)
        .finish().exploded,
    ).toBe(1);
    expect(caught([ballAt('o', 100, 275), ballAt('o', 100, 325), ballAt('A', 135)])).toBe(3);
  });
});

test('glass that is caught fails the try at once, though the goal is met, and the chain goes no further', () => {
  const run = puzzleRun([ballAt('o', 100), ballAt('X', 140), ballAt('o', 100, 348)]).click(60);
  expect(run.finish()).toMatchObject({ status: 'failed', broken: { x: 140 }, exploded: 1 });
  expect(run.wait(3).state.attempt.exploded).toBe(1);
  expect(outcome(run.state)).toMatchObject({ counts: false, stars: 0, score: 0 });
});

describe('stars', () => {
  const clusters = [
    { type: 'row', balls: 'oo', from: [100, 300], to: [140, 300] },
    ballAt('o', 220),
    ballAt('G', 300),
    ballAt('X', 700),
  ];
  const starsFor = (fields, ...xs) => {
    const run = puzzleRun(clusters, { twoStars: 3, clicks: xs.length, ...fields });
    for (const x of xs) run.click(x);
    run.finish();
    return outcome(run.state).stars;
  };

  test('are one for the quota, two for more, and three for all but the glass', () => {
    expect([[220], [100], [180], [180, 300]].map((xs) => starsFor({ goal: 2 }, ...xs))).toEqual([0, 1, 2, 3]);
  });

  test('need every gold ball where that is the goal', () => {
    expect([[180], [300], [100, 300]].map((xs) => starsFor({ goal: 'gold' }, ...xs))).toEqual([0, 1, 2]);
  });

  test('are announced once, when the goal is met', () => {
    for (const goal of [1, 2, 'gold']) {
      const run = puzzleRun(clusters, { goal, clicks: 2 }).click(300).click(180);
      run.finish();
      expect(run.count('goal-met')).toBe(1);
    }
  });
});

test('a try waits for the clicks that are left, unless no ball is', () => {
  const statusAfter = (groups) => puzzleRun(groups, { clicks: 2 }).click(60).wait(10).state.attempt.status;
  expect(statusAfter([ballAt('o', 100), ballAt('o', 500)])).toBe('playing');
  expect(statusAfter([ballAt('o', 100), ballAt('X', 500)])).toBe('won');
});
