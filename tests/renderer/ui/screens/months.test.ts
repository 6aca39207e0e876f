import { expect, test } from 'vitest';
import { daysOf, monthAfter, weekdayOf, weekFrom } from '../../../../renderer/ui/screens/daily/months';

test('months have their days, and run on over a year’s end', () => {
  expect(['2028-02', '2027-02', '2026-12'].map((month) => daysOf(month).at(-1))).toEqual([
    '2028-02-29',
    '2027-02-28',
    '2026-12-31',
  ]);
  expect([monthAfter('2026-12', 1), monthAfter('2027-01', -1)]).toEqual(['2027-01', '2026-12']);
});

test.each([
  [1, [0, 6]],
  [6, [2, 1]],
  [7, [1, 0]],
])('a week that begins on day %i has Monday and Sunday at %j', (first, places) => {
  expect(['2026-12-28', '2027-01-03'].map((day) => weekdayOf(day, first))).toEqual(places);
  expect(weekFrom(first).map((day) => weekdayOf(day, first))).toEqual([0, 1, 2, 3, 4, 5, 6]);
});
