import { expect, test } from 'vitest';
import { seedRandom } from '#shared/engine/random';
import { randomBall, moveBall } from '#shared/games/chain-reaction/modes/classic/balls';
import { levelAt, tick } from '../../../../../support/chain-reaction';
import { oneTo } from '../../../../../support/runs';
import { expectUniform, meanOf } from '../../../../../support/statistics';

const random = seedRandom(1);
const BALLS = oneTo(5000).map(() => randomBall(random));

test('balls move at different speeds, uniform in 40–160 px/s', () => {
  expectUniform(
    BALLS.map(({ vx, vy }) => Math.hypot(vx, vy)),
    40,
    160,
  );
});

test('a heading is 15–75° off each axis, in any of the four quarters', () => {
  expectUniform(
    BALLS.map(({ vx, vy }) => (Math.atan(Math.abs(vy / vx)) * 180) / Math.PI),
    15,
    75,
  );
  for (const quarter of [0, 1, 2, 3]) {
    const share = meanOf(BALLS.map(({ vx, vy }) => 2 * Number(vx > 0) + Number(vy > 0) === quarter));
    expect(Math.abs(share - 0.25)).toBeLessThan(0.02);
  }
});

test('a ball of radius 9 starts anywhere on the field', () => {
  expectUniform(
    BALLS.map(({ x }) => x),
    9,
    791,
  );
  expectUniform(
    BALLS.map(({ y }) => y),
    9,
    591,
  );
});

test('a ball bounces where its rim meets a wall, and loses no distance', () => {
  const balls = [
    { x: 10, y: 589, vx: -100, vy: 50 },
    { x: 790, y: 11, vx: 100, vy: -50 },
  ];
  for (const ball of balls) moveBall(ball, 0.1);
  expect(balls).toEqual([
    { x: 18, y: 588, vx: 100, vy: -50 },
    { x: 782, y: 12, vx: -100, vy: 50 },
  ]);
});

test('balls pass through each other, and never leave the field', () => {
  const state = levelAt(12);
  const alone = structuredClone(state.attempt.balls);
  const strays = [];
  for (let ticks = 0; ticks < 3600; ticks++) {
    tick(state);
    for (const ball of alone) moveBall(ball);
    strays.push(...alone.filter(({ x, y }) => x < 9 || x > 791 || y < 9 || y > 591));
  }
  expect([state.attempt.balls, strays]).toEqual([alone, []]);
});
