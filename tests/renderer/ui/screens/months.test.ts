import { expect, test } from 'vitest';
import { daysOf, monthAfter, weekdayOf } from '../../../../renderer/ui/screens/daily/months';

test('months have their days, and run on over a year’s end', () => {
  expect(['2028-02', '2027-02', '2026-12'].map((month) => daysOf(month).at(-1))).toEqual([
    '2028-02-29',
    '2027-02-28',
    '2026-12-31',
  ]);
  expect([monthAfter('2026-12', 1), monthAfter('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});

test('a week runs from Monday to Sunday', () => {
  expect(['2026-12-28', '2027-01-03'].map(weekdayOf)).toEqual([0, 6]);
});
