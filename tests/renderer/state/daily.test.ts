import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { dailySeed, streakOf, today } from '../../../renderer/state/daily';
import { oneTo } from '../../support/runs';

afterEach(() => vi.unstubAllEnvs());

/** The day so many days after 20 February 2028: a leap day and changes of daylight saving lie just ahead. */
const dayAt = (offset: number) => new Date(Date.UTC(2028, 1, 20 + offset)).toISOString().slice(0, 10);

function todayIn(zone: string, time: string) {
  vi.stubEnv('TZ', zone);
  return today(new Date(time));
}

test('the day is the local one', () => {
  const zones = ['Pacific/Pago_Pago', 'Asia/Kathmandu', 'Pacific/Kiritimati'];
  expect(zones.map((zone) => todayIn(zone, '2027-01-01T10:30Z'))).toEqual([
    '2026-12-31',
    '2027-01-01',
    '2027-01-02',
  ]);
});

test('a day of 25 hours is one day', () => {
  const times = ['2026-10-24T21:59Z', '2026-10-24T22:00Z', '2026-10-25T22:59Z', '2026-10-25T23:00Z'];
  expect(times.map((time) => todayIn('Europe/Berlin', time).slice(-2))).toEqual(['24', '25', '25', '26']);
});

test('a day’s seed is its number, wherever it is played', () => {
  expect(dailySeed('2026-03-31')).toBe(20_543);
});

test.each([
  ['no day played', [], 0],
  ['today alone', [0], 1],
  ['three days up to yesterday', [-3, -2, -1], 3],
  ['two days, and a gap before them', [-4, -3, -1, 0], 2],
  ['nothing since the day before yesterday', [-3, -2], 0],
  ['a day played in several games', [-1, 0, 0, 0], 2],
  ['a day played with the clock years ahead', [-1, 0, 4000], 2],
])('with %s (days %j), the streak is %i', (_, offsets, streak) => {
  expect(streakOf(offsets.map(dayAt), dayAt(0))).toBe(streak);
});

test('a streak stays whole in any time zone, and with the clock set back to any of its days', () => {
  const zone = fc.constantFrom('UTC', 'America/Sao_Paulo', 'Europe/Berlin', 'Australia/Lord_Howe');
  fc.assert(
    fc.property(zone, fc.integer({ min: 1, max: 90 }), fc.nat(), (zone, length, any) => {
      vi.stubEnv('TZ', zone);
      const played = oneTo(length).map(dayAt).reverse();
      expect(streakOf(played, dayAt(any % (length + 2)))).toBe(length);
    }),
  );
});
