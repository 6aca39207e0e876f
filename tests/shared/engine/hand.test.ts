import { expect, test } from 'vitest';
import { ORDINARY_HAND, withHandError } from '#shared/engine/hand';
import { seedRandom } from '#shared/engine/random';

test('an ordinary hand is off by σ = 8 pixels and σ = 120 ms', () => {
  const random = seedRandom(1);
  const clicks = Array.from({ length: 2000 }, () =>
    withHandError({ x: 500, y: 500, tick: 500 }, ORDINARY_HAND, random),
  );
  const deviation = (axis) =>
    Math.sqrt(clicks.reduce((sum, click) => sum + (click[axis] - 500) ** 2, 0) / clicks.length);
  expect([deviation('x') / 8, deviation('y') / 8, deviation('tick') / 14.4]).toEqual(
    Array(3).fill(expect.closeTo(1, 1)),
  );
});
