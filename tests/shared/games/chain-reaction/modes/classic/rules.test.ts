import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { toSeconds } from '#shared/engine/time';
import {
  clickAndWatch,
  levelAt,
  RANDOM_WIN_PERCENT,
  randomWinPercent,
  tick,
} from '../../../../../support/chain-reaction';
import { anySeed, oneTo } from '../../../../../support/runs';
import { meanOf } from '../../../../../support/statistics';
import { chainReaction } from '../../../../../support/classic-rules';

const { start, phase, outcome } = chainReaction;
const PROCEED = { type: 'proceed' };
const GIVE_UP = { type: 'give-up' };
const QUOTAS = [1, 2, 4, 6, 10, 15, 18, 22, 30, 37, 48, 54];
const BALLS = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60];

const still = (x: number, y = 300) => ({ x, y, vx: 0, vy: 0, hue: 0.5 });
const heap = (count: number) => oneTo(count).map(() => still(400));
const typesOf = (events) => events.map(({ type }) => type);

/** A level, played to its end with so many balls caught by the player's own explosion. */
function afterCatching(level: number, count: number) {
  const state = levelAt(level, heap(count));
  clickAndWatch(state, 400, 300);
  return state;
}

describe('Required', () => {
  test.each(oneTo(12).map((level) => [level, QUOTAS[level - 1], BALLS[level - 1]]))(
    'level %i is passed by exploding at least %i of its %i balls',
    (level, quota, balls) => {
      const { attempt } = levelAt(level);
      expect([attempt.goal, attempt.balls.length]).toEqual([{ quota, balls }, balls]);
      const passes = (count: number) => afterCatching(level, count).status !== 'failed';
      expect([quota - 1, quota, balls].map(passes)).toEqual([false, true, true]);
    },
  );

  test('there are twelve levels, and any of them can be started without the earlier ones', () => {
    expect(modeOf({ game: 'chain-reaction' }).levels).toBe(12);
    expect(start(newSetup('chain-reaction', 1, { level: 9 }))).toMatchObject({
      level: 9,
      total: 0,
      status: 'briefing',
    });
    expect(() => levelAt(13)).toThrow('levels 1 to 12, not 13');
  });

  test('three balls caught by the player’s own explosion give 100 + 100 + 100 = 300', () => {
    const state = levelAt(1, [still(360), still(440), still(400, 340)]);
    clickAndWatch(state, 400, 300);
    expect(state.total).toBe(300);
  });

  test('three balls caught one by the other give 100 + 800 + 2700 = 3600', () => {
    const state = levelAt(1, [still(520), still(440), still(480)]);
    const caught = clickAndWatch(state, 400, 300).filter(({ type }) => type === 'exploded');
    expect(caught.map(({ explosion }) => [explosion.x, explosion.depth])).toEqual([
      [440, 1],
      [480, 2],
      [520, 3],
    ]);
    expect(state.total).toBe(3600);
  });

  test('a ball is worth 100 × depth³', () => {
    const totalOfRow = (length: number) => {
      const state = levelAt(
        1,
        oneTo(length).map((depth) => still(45 * depth)),
      );
      clickAndWatch(state, 0, 300);
      return state.total;
    };
    expect([4, 10].map((depth) => totalOfRow(depth) - totalOfRow(depth - 1))).toEqual([6400, 100_000]);
  });

  test('the player has one click', () => {
    const state = levelAt(1, [still(700)]);
    tick(state, { type: 'click', x: 100, y: 300 }, { type: 'click', x: 700, y: 300 });
    expect(typesOf(clickAndWatch(state, 700, 300))).toEqual(['failed']);
  });

  test('a run goes through the cards for next level, level completed, level failed and game over', () => {
    const state = start(newSetup('chain-reaction', 1));
    const cards = [];
    const answer = (input) => {
      cards.push(`${state.level} ${state.status} ${phase(state)}`);
      tick(state, input);
    };
    answer(PROCEED);
    state.attempt.balls = heap(1);
    clickAndWatch(state, 400, 300);
    answer(PROCEED);
    answer(PROCEED);
    state.attempt.balls = heap(1);
    clickAndWatch(state, 400, 300);
    answer(GIVE_UP);
    answer(PROCEED);
    expect(cards).toEqual([
      '1 briefing waiting',
      '1 completed waiting',
      '2 briefing waiting',
      '2 failed waiting',
      '2 ended over',
    ]);
  });
});

describe('Decided', () => {
  test('the field is 800 × 600', () => {
    expect(modeOf({ game: 'chain-reaction' }).field).toEqual({ width: 800, height: 600 });
  });

  test('an explosion stays where it began, and catches a ball that touches its rim', () => {
    const caughtAt = (x: number) => {
      const events = clickAndWatch(levelAt(1, [still(x)]), 400, 300);
      expect(events[0].explosion).toMatchObject({ x: 400, y: 300 });
      return typesOf(events).includes('exploded');
    };
    expect([449, 449.01].map(caughtAt)).toEqual([true, false]);
  });

  test('an explosion catches from the tick after its birth, at the radius that is drawn', () => {
    const ticksToCatch = (x: number) => {
      const state = levelAt(1, [still(x)]);
      tick(state, { type: 'click', x: 400, y: 300 });
      let ticks = 0;
      for (; state.attempt.exploded === 0; ticks++) tick(state);
      return ticks;
    };
    expect([400, 441.25, 449].map(ticksToCatch)).toEqual([1, 18, 36]);
  });

  test('the player’s explosion has depth 0, scores nothing and does not count toward the quota', () => {
    const state = levelAt(1, [still(700)]);
    expect(clickAndWatch(state, 100, 100)).toMatchObject([
      { type: 'ignited', explosion: { depth: 0 } },
      { type: 'failed' },
    ]);
    expect(state.attempt).toMatchObject({ exploded: 0, points: 0 });
  });

  test.each([[[2, 5, 3]], [[5, 2]], [[2, 5]]])(
    'a ball that touches explosions of depths %j takes the deepest',
    (depths) => {
      const state = { ...levelAt(1, [still(400)]), status: 'chain' };
      state.attempt.explosions = depths.map((depth) => ({
        x: 400,
        y: 300,
        bornAt: state.ticks,
        depth,
        hue: 0,
      }));
      expect(tick(state)[0].explosion).toMatchObject({ depth: 6, hue: 0.5 });
    },
  );

  test('the order of the balls never changes a score', () => {
    fc.assert(
      fc.property(anySeed, (seed) => {
        const [state, reversed] = [levelAt(10, undefined, seed), levelAt(10, undefined, seed)];
        reversed.attempt.balls.reverse();
        const { x, y } = state.attempt.balls[0];
        for (const each of [state, reversed]) clickAndWatch(each, Math.round(x), Math.round(y));
        expect(state.attempt.points).toBeGreaterThan(0);
        expect([reversed.attempt.points, reversed.ticks]).toEqual([state.attempt.points, state.ticks]);
      }),
      { numRuns: 8 },
    );
  });

  test('the quota is announced once, and the level ends only when its last explosion is gone', () => {
    const state = levelAt(2, heap(3));
    const events = clickAndWatch(state, 400, 300);
    expect(typesOf(events)).toEqual([
      'ignited',
      'exploded',
      'exploded',
      'quota-met',
      'exploded',
      'completed',
    ]);
    expect(toSeconds(state.ticks - state.attempt.quotaMetAt)).toBe(3.6);
  });

  test('a failed level can be retried without limit, with new balls, and its points are dropped', () => {
    const state = { ...afterCatching(5, 9), total: 700 };
    const firstBalls = new Set();
    for (let retry = 0; retry < 50; retry++) {
      tick(state, PROCEED);
      expect(state).toMatchObject({
        status: 'aiming',
        level: 5,
        total: 700,
        attempt: { points: 0, exploded: 0 },
      });
      firstBalls.add(state.attempt.balls[24].x);
      state.attempt.balls = heap(9);
      clickAndWatch(state, 400, 300);
    }
    expect(firstBalls.size).toBe(50);
  });

  test('ending a run lists the total of its completed levels, if there is any', () => {
    const state = afterCatching(3, 5);
    tick(state, PROCEED, PROCEED);
    state.attempt.balls = heap(5);
    clickAndWatch(state, 400, 300);
    expect(tick(state, GIVE_UP)).toEqual([{ type: 'ended' }]);
    expect(outcome(state)).toMatchObject({ counts: true, won: false, score: 500, level: 4, cleared: 1 });
    expect(outcome(afterCatching(3, 3))).toMatchObject({ counts: false, score: 0 });
  });

  test('the game is over, and won, after level 12', () => {
    const state = afterCatching(12, 54);
    expect(phase(state)).toBe('over');
    expect(outcome(state)).toMatchObject({
      won: true,
      score: 5400,
      records: { longestChain: 1, bestLevel: 5400 },
    });
  });

  test('at a card, game time stands still and a click is no move', () => {
    const state = start(newSetup('chain-reaction', 1));
    const before = structuredClone(state);
    tick(state, { type: 'click', x: 400, y: 300 }, GIVE_UP);
    expect(state).toEqual(before);
  });

  // tests/slow/chain-reaction.test.ts holds each level to its figure over many more tries.
  test('a check: one random click wins about 30, 28, 20, 26, 25, 26, 39, 48, 47, 47, 15 and 14% of the levels', () => {
    const errors = RANDOM_WIN_PERCENT.map((percent, index) => randomWinPercent(index + 1, 60) - percent);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(17);
    expect(Math.abs(meanOf(errors))).toBeLessThan(4);
  });
});

test('a try is an attempt in which the click was made, whether it wins or fails', () => {
  const state = levelAt(1, [still(700)]);
  expect(outcome(state).tries).toBe(0);
  tick(state, { type: 'click', x: 20, y: 20 });
  // A second click in one attempt does nothing.
  clickAndWatch(state, 30, 30);
  tick(state, PROCEED);
  expect(outcome(state)).toMatchObject({ tries: 1, cleared: 0 });
  state.attempt.balls = heap(1);
  clickAndWatch(state, 400, 300);
  tick(state, PROCEED);
  tick(state, PROCEED);
  expect(outcome(state)).toMatchObject({ tries: 2, cleared: 1, level: 2 });
});
