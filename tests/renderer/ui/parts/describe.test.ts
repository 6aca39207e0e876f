import { expect, test } from 'vitest';
import { describeResult } from '../../../../renderer/ui/parts/describe';
import { text } from '../../../support/text';

test('a result is told by the figures that rank it', () => {
  const result = { mode: 'classic', score: 3600, cleared: 2, ticks: 1481 };
  expect(describeResult(text, { ...result, game: 'balloon-pop' })).toBe('12.34 s · 3,600 points');
  expect(describeResult(text, { ...result, game: 'chain-reaction' })).toBe('3,600 points');
  expect(describeResult(text, { ...result, game: 'bubble-shooter' })).toBe('2 levels · 3,600 points');
  expect(describeResult(text, { ...result, game: 'bubble-shooter', cleared: 0 })).toBe('3,600 points');
});
