// Months, as `2026-03`. They are worked out in UTC, where every day is as long as any other.

const WEEK = 7;

/** Weekdays have `Intl`'s numbers, from 1 for Monday to 7 for Sunday. */
const MONDAY = 1;

/** A month that began on a Monday. */
const MONTH_FROM_MONDAY = '2024-01';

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

/** The weekday on which a locale's weeks begin. Not every browser knows. */
export function firstWeekdayIn(locale: string): number {
  const known: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(locale);
  return known.getWeekInfo?.().firstDay ?? MONDAY;
}

/** A day's place in its week, from 0. */
export function weekdayOf(day: string, firstWeekday: number): number {
  return (new Date(day).getUTCDay() - firstWeekday + WEEK) % WEEK;
}

/** The days of some week, for their names. */
export function weekFrom(firstWeekday: number): string[] {
  return daysOf(MONTH_FROM_MONDAY).splice(firstWeekday - MONDAY, WEEK);
}
