import { expect, test } from 'vitest';
import { clock, seconds } from '../../../renderer/widgets/format';
import { t, text } from '../../support/text';

test('a clock shows whole minutes and seconds', () => {
  expect([0, 119, 187 * 120, 3600 * 120].map(clock).map(t)).toEqual(['0:00', '0:00', '3:07', '60:00']);
});

test('a time has two decimals, and reads as it did when it was saved', () => {
  expect([0, 123, 1481, 1234 * 120].map((ticks) => seconds(text, ticks))).toEqual([
    '0.00',
    '1.02',
    '12.34',
    '1,234.00',
  ]);
});
