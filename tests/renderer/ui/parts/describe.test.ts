import { expect, test } from 'vitest';
import { describeBestInBrief, describeResult } from '../../../../renderer/ui/parts/describe';
import { text } from '../../../support/text';

test('a result is told by the figures that rank it', () => {
  const result = { mode: 'classic', score: 3600, cleared: 2, ticks: 1481 };
  expect(describeResult(text, { ...result, game: 'balloon-pop' })).toBe('12.34 s · 3,600 points');
  expect(describeResult(text, { ...result, game: 'chain-reaction' })).toBe('3,600 points');
  expect(describeResult(text, { ...result, game: 'bubble-shooter' })).toBe('2 levels · 3,600 points');
  expect(describeResult(text, { ...result, game: 'bubble-shooter', cleared: 0 })).toBe('3,600 points');
});

test('a best in brief is the time where that ranks, or else the score, and says if it was assisted', () => {
  const result = { mode: 'classic', score: 3600, cleared: 2, ticks: 1481, assisted: false };
  const brief = (changes) => text.t(describeBestInBrief(text, { ...result, ...changes }));
  expect(brief({ game: 'balloon-pop' })).toBe('Best 12.34 s');
  expect(brief({ game: 'bubble-shooter' })).toBe('Best 3,600 points');
  expect(brief({ game: 'bubble-shooter', assisted: true })).toBe('Assisted 3,600 points');
});
