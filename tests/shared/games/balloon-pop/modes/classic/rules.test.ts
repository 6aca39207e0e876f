import { describe, expect, test } from 'vitest';
import { modeOf, newSetup } from '#shared/catalog';
import { toSeconds, toTicks } from '#shared/engine/time';
import { speedAt } from '#shared/games/balloon-pop/modes/classic/rules';
import { oneTo, playLog } from '../../../../../support/runs';
import { expectUniform, meanOf } from '../../../../../support/statistics';
import { balloonPop } from '../../../../../support/classic-rules';

const { start, step, phase, outcome } = balloonPop;

const green = (x: number, y: number, radius = 30, velocity = 0) => ({
  x,
  y,
  radius,
  velocity,
  colour: 'green',
});
const red = (...where) => ({ ...green(...where), colour: 'red' });
const click = (x: number, y: number) => ({ type: 'click', x, y });

/** A game with just these balloons, and no more to come. */
function gameWith(balloons, score = 100) {
  return { ...start(newSetup('balloon-pop', 1)), nextBalloonAt: Infinity, balloons, score };
}

function tick(state, ...inputs) {
  const events = [];
  step(state, inputs, events);
  return events;
}

/** Every balloon of many games as it appears, with the speed at that moment and the wait drawn after it. */
function watchSpawns(seeds: number, seconds: number) {
  return oneTo(seeds).flatMap((seed) => {
    const state = start(newSetup('balloon-pop', seed));
    const spawns = [];
    while (state.ticks < toTicks(seconds)) {
      const dueAt = state.nextBalloonAt;
      tick(state);
      const speed = toSeconds(state.ticks) / 10 + 1;
      const born = state.balloons.splice(0);
      const meanWait = (state.nextBalloonAt - dueAt) / born.length;
      spawns.push(...born.map((balloon) => ({ ...balloon, speed, meanWait, inTick: born.length })));
    }
    return spawns;
  });
}

const SPAWNS = watchSpawns(60, 60);

describe('Required', () => {
  test('the field is 500 × 500', () => {
    expect(modeOf({ game: 'balloon-pop' }).field).toEqual({ width: 500, height: 500 });
  });

  test('speed = seconds since the start / 10 + 1', () => {
    expect([0, 5, 10, 110].map(speedAt)).toEqual([1, 1.5, 2, 12]);
  });

  test('a balloon’s radius is uniform in 20–40', () => {
    expectUniform(
      SPAWNS.map(({ radius }) => radius),
      20,
      40,
    );
  });

  test('a balloon is red or green, 50% each', () => {
    expect(new Set(SPAWNS.map(({ colour }) => colour))).toEqual(new Set(['red', 'green']));
    expect(Math.abs(meanOf(SPAWNS.map(({ colour }) => colour === 'red')) - 0.5)).toBeLessThan(0.012);
  });

  test('its centre starts at y = −radius, with x uniform in radius … 500 − radius', () => {
    expect(SPAWNS.filter(({ y, radius }) => y !== -radius)).toEqual([]);
    expectUniform(
      SPAWNS.map(({ x, radius }) => (x - radius) / (500 - 2 * radius)),
      0,
      1,
    );
  });

  test('its velocity is uniform in 50 × speed … 50 × speed + 100 pixels a second', () => {
    expectUniform(
      SPAWNS.map(({ velocity, speed }) => velocity - 50 * speed),
      0,
      100,
    );
  });

  test('it falls straight down at a constant velocity, while the speed rises', () => {
    const state = gameWith([green(100, 0, 30, 90)]);
    for (const second of oneTo(5)) {
      oneTo(120).forEach(() => tick(state));
      expect(state.balloons).toEqual([green(100, expect.closeTo(90 * second), 30, 90)]);
    }
  });

  test('the time between two balloons is uniform(0, 2) / speed seconds', () => {
    const waits = SPAWNS.map(({ meanWait, speed }) => meanWait * speed);
    expect(Math.abs(meanOf(waits) - 1)).toBeLessThan(0.015);
    // A wait shorter than a tick is seen only in a sum with the next, so the shortest are left out.
    expectUniform(
      waits.filter((wait, at) => SPAWNS[at].inTick === 1 && wait > 0.1),
      0.1,
      2,
    );
  });

  test('a click anywhere inside a balloon pops it, rim included, and one outside does not', () => {
    const pops = (x: number, y: number) => tick(gameWith([green(200, 200, 25)]), click(x, y)).length === 1;
    expect([pops(200, 200), pops(225, 200), pops(200, 175), pops(185, 220)]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect([pops(226, 200), pops(200, 226), pops(218, 218)]).toEqual([false, false, false]);
  });

  test('a click inside several balloons pops them all', () => {
    const state = gameWith([green(190, 200), green(400, 400), green(210, 200), green(200, 215)]);
    tick(state, click(200, 200));
    expect([state.balloons, state.score]).toEqual([[green(400, 400)], 130]);
  });

  test('every balloon that touches a popped one pops too, recursively, whatever its colour', () => {
    const state = gameWith([green(220, 100), red(281, 100), red(160, 100), green(100, 100)]);
    const events = tick(state, click(80, 100));
    expect(events.map(({ balloon, order }) => [balloon.x, order])).toEqual([
      [100, 0],
      [160, 1],
      [220, 2],
    ]);
    expect(state.balloons).toEqual([red(281, 100)]);
  });

  test('a popped balloon disappears, and an event tells the ring and the sound where it was', () => {
    const state = gameWith([green(50, 60)]);
    expect(tick(state, click(50, 60))).toEqual([
      { type: 'popped', balloon: green(50, 60), points: 10, order: 0 },
    ]);
    expect(state.balloons).toEqual([]);
  });

  test('the score starts at 100', () => {
    expect(start(newSetup('balloon-pop', 1))).toMatchObject({ score: 100, ticks: 0, balloons: [] });
  });

  test.each([
    ['a green popped is +10', green(50, 50), 110],
    ['a red popped is −50', red(50, 50), 50],
    ['a green that leaves by the bottom is −10', green(300, 530, 30, 60), 90],
  ])('%s', (_, balloon, score) => {
    const state = gameWith([balloon]);
    tick(state, click(50, 50));
    expect([state.score, state.balloons]).toEqual([score, []]);
  });

  test.each([
    ['a red', red(50, 50), 40],
    ['a lost green', green(300, 530, 30, 60), 0],
  ])('when %s takes the score below 0, the game is over and its clock stops', (_, balloon, score) => {
    const state = gameWith([balloon], score);
    expect(tick(state, click(50, 50)).at(-1)).toEqual({ type: 'lost' });
    const atEnd = structuredClone(state);
    tick(state);
    expect([phase(state), state]).toEqual(['over', atEnd]);
  });
});

describe('Decided', () => {
  test('a wait shorter than a tick puts several balloons in one tick', () => {
    expect(SPAWNS.filter(({ inTick }) => inTick > 1).length).toBeGreaterThan(100);
  });

  test('a click is applied before the balloons move on', () => {
    const state = gameWith([green(100, 100, 20, 600)]);
    tick(state, click(100, 80));
    expect(state.score).toBe(110);
  });

  test('a whole chain is totalled before the game-over test, and a score of exactly 0 plays on', () => {
    const state = gameWith([red(100, 100), green(160, 100), green(220, 100)], 30);
    tick(state, click(90, 100));
    expect([state.score, phase(state)]).toEqual([0, 'playing']);
  });

  test('a second click in the same tick cannot undo a loss', () => {
    const state = gameWith([red(100, 100), green(400, 100)], 40);
    tick(state, click(100, 100), click(400, 100));
    expect([state.score, phase(state)]).toEqual([-10, 'over']);
  });

  test('a balloon has left when y − radius > 500, and a red one leaves for free', () => {
    const state = gameWith([green(100, 530), red(300, 530.01)]);
    expect(tick(state)).toEqual([]);
    expect([state.balloons, state.score]).toEqual([[green(100, 530)], 100]);
  });

  test('the player is warned once, when one red would end the game', () => {
    const state = gameWith([], 60);
    const isWarnedAfterLosingGreen = () => {
      state.balloons.push(green(100, 531));
      return tick(state).some(({ type }) => type === 'endangered');
    };
    expect(oneTo(3).map(isWarnedAfterLosingGreen)).toEqual([false, true, false]);
  });

  test('highscores rank by time survived, then by the highest score reached', () => {
    const state = gameWith([green(100, 100), green(160, 100), red(400, 400)]);
    tick(state, click(100, 100));
    tick(state, click(400, 400));
    expect(modeOf({ game: 'balloon-pop' }).rankBy).toEqual(['ticks', 'score']);
    expect(outcome(state)).toMatchObject({
      ticks: 2,
      score: 120,
      records: { greensPopped: 2, longestChain: 2 },
    });
  });

  test('a run that is left before it has scored is not listed', () => {
    const state = gameWith([red(400, 400), green(100, 100)]);
    tick(state, click(400, 400));
    expect(outcome(state).counts).toBe(false);
    tick(state, click(100, 100));
    expect(outcome(state).counts).toBe(true);
  });

  test.each([1, 5, 12])(
    'level %i starts with 100 points and the clock where the speed is that number',
    (level) => {
      const state = start(newSetup('balloon-pop', 1, { level }));
      expect([state.score, speedAt(toSeconds(state.ticks))]).toEqual([100, level]);
      while (state.balloons.length === 0) tick(state);
      expect(state.balloons).toHaveLength(1);
      expect(state.balloons[0].velocity).toBeGreaterThanOrEqual(50 * level);
    },
  );

  test('a check: with no clicks a game lasts about 17 s, and most last 14–20 s', () => {
    const seconds = oneTo(400).map((seed) =>
      toSeconds(playLog(balloonPop, newSetup('balloon-pop', seed), [], Infinity).tick),
    );
    expect(meanOf(seconds)).toBeCloseTo(17, 0);
    expect(meanOf(seconds.map((each) => each >= 14 && each <= 20))).toBeGreaterThan(0.7);
  });
});
