import { expect, test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { explosionRadius } from '#shared/games/chain-reaction/modes/classic/explosions';

const radiusAt = (seconds: number) => explosionRadius(toTicks(seconds));

test('an explosion grows from radius 9 to 40 in 0.3 s, easing out', () => {
  expect([0, 0.15, 0.3].map(radiusAt)).toEqual([9, 32.25, 40]);
  expect(radiusAt(0.29)).toBeLessThan(40);
});

test('it holds for 3 s, and shrinks to nothing in 0.3 s, easing in', () => {
  expect([1, 3.3, 3.45, 3.6, 4].map(radiusAt)).toEqual([40, 40, 30, 0, 0]);
  expect(radiusAt(3.31)).toBeLessThan(40);
});
