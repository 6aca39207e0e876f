import { expect, test } from 'vitest';
import { RANDOM_WIN_PERCENT, randomWinPercent } from '../support/chain-reaction';

test.each(RANDOM_WIN_PERCENT.map((percent, index) => [index + 1, percent]))(
  'over 1,000 tries, a random click wins level %i within 5 points of %i percent of the time',
  (level, percent) => {
    expect(Math.abs(randomWinPercent(level, 1000) - percent)).toBeLessThan(5);
  },
);
