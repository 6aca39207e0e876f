import { expect, test } from 'vitest';
import { clock, count, describeResult } from '../../../renderer/ui/format';

test('a count has its thousands set apart, and its noun in the right number', () => {
  expect([0, 1, 999, 1_234_567].map((n) => count(n, 'ball'))).toEqual([
    '0 balls',
    '1 ball',
    '999 balls',
    '1,234,567 balls',
  ]);
});

test('a clock shows whole minutes and seconds', () => {
  expect([0, 119, 187 * 120, 3600 * 120].map(clock)).toEqual(['0:00', '0:00', '3:07', '60:00']);
});

test('a result is told by the figures that rank it', () => {
  const result = { mode: 'classic', score: 3600, cleared: 2, ticks: 1481 };
  expect(describeResult({ ...result, game: 'balloon-pop' })).toBe('12.34 s · 3,600 points');
  expect(describeResult({ ...result, game: 'chain-reaction' })).toBe('3,600 points');
  expect(describeResult({ ...result, game: 'bubble-shooter' })).toBe('2 levels · 3,600 points');
});
