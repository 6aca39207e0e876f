// Months, as `2026-03`. They are worked out in UTC, where every day is as long as any other.

const WEEK = 7;

/** A Monday, with which the calendar's weeks begin. */
const FIRST_WEEKDAY = new Date('2024-01-01');

/** The month of a day. */
export function monthOf(day: string): string {
  return day.slice(0, 'yyyy-mm'.length);
}

/** The month so many after this one. */
export function monthAfter(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return monthOf(date.toISOString());
}

/** Every day of a month, as `2026-03-31`. */
export function daysOf(month: string): string[] {
  const length = new Date(Date.parse(monthAfter(month, 1)) - 1).getUTCDate();
  return Array.from({ length }, (_, index) => `${month}-${String(index + 1).padStart(2, '0')}`);
}

/** A day's place in its week, from 0. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() - FIRST_WEEKDAY.getUTCDay() + WEEK) % WEEK;
}

/** A month and its year, as the player's system writes them. */
export function monthName(month: string): string {
  return new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric', timeZone: 'UTC' }).format(
    new Date(month),
  );
}

/** The initials of a week's days. */
export function weekdayNames(): string[] {
  const format = new Intl.DateTimeFormat(undefined, { weekday: 'narrow', timeZone: 'UTC' });
  return Array.from({ length: WEEK }, (_, index) =>
    format.format(new Date(FIRST_WEEKDAY).setUTCDate(index + 1)),
  );
}
