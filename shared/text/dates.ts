/** The ways in which a day is written. */
export const DATE_STYLES = {
  full: { dateStyle: 'full' },
  short: { dateStyle: 'medium' },
  'no-year': { month: 'short', day: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'narrow' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

/** One of {@link DATE_STYLES}. */
export type DateStyle = keyof typeof DATE_STYLES;

/** Writes a calendar day, given as `2026-03-31`, or a month, given as `2026-03`. */
export type WriteDate = (day: string, style: DateStyle) => string;

/** Writes dates as a locale does. */
export function dateWriter(locale: string): WriteDate {
  const formats: Partial<Record<DateStyle, Intl.DateTimeFormat>> = {};
  return (day, style) => {
    // A day with no time is read as UTC.
    formats[style] ??= new Intl.DateTimeFormat(locale, { ...DATE_STYLES[style], timeZone: 'UTC' });
    // eslint-disable-next-line no-restricted-globals -- this reads no clock
    return formats[style].format(new Date(day));
  };
}
