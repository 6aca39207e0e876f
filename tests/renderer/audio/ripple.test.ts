import fc from 'fast-check';
import { expect, test } from 'vitest';
import { book, rippleStartMs } from '../../../renderer/audio/ripple';

/** The starts given to copies of a sound that are all asked for at time 0. */
function startsOf(duesMs: number[]) {
  return duesMs.reduce((booked, dueMs) => {
    const startMs = rippleStartMs(booked, dueMs);
    return startMs === undefined ? booked : book(booked, startMs, 0);
  }, []);
}

test('sixty copies at once become a ripple of seven', () => {
  expect(startsOf(Array(60).fill(0))).toEqual([0, 28, 56, 84, 112, 140, 168]);
});

test('a copy booked for later holds up none that is due now', () => {
  expect(startsOf([500, 0])).toEqual([0, 500]);
});

test('no two copies start together, in whatever order they are asked for', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(400), { minLength: 1, maxLength: 60 }), (duesMs) => {
      const starts = startsOf(duesMs);
      expect(starts).toContain(duesMs[0]);
      starts.slice(1).forEach((startMs, index) => expect(startMs - starts[index]).toBeGreaterThanOrEqual(28));
    }),
  );
});

test('bookings that are past are forgotten', () => {
  expect(book([0, 990, 2000], 1018, 1000)).toEqual([990, 1018, 2000]);
});
