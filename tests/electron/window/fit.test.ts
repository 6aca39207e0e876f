import { expect, test } from 'vitest';
import { fitSize, keepInside } from '../../../electron/window/fit';

const SCREEN = { x: 1920, y: 30, width: 1280, height: 690 };

test('a size from a larger screen shrinks to this one, but never below 500 × 500', () => {
  expect(fitSize({ width: 3000, height: 600 }, SCREEN)).toEqual({ width: 1280, height: 600 });
  expect(fitSize({ width: 10, height: 900 }, { width: 640, height: 400 })).toEqual({
    width: 500,
    height: 500,
  });
});

test.each([
  [2000, 50, 600, { x: 2000, y: 50 }],
  [3000, 400, 600, { x: 2400, y: 120 }],
  [-5000, 400, 900, { x: 1920, y: 30 }],
])('a window at %i, %i that is %i high lands on the screen', (x, y, height, place) => {
  expect(keepInside({ x, y, width: 800, height }, SCREEN)).toEqual(place);
});
