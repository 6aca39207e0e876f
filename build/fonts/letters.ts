import { DATE_STYLES } from '#shared/text/dates';
import type { Language } from '#shared/text/languages';
import { readTexts } from '../catalogues/read';

/** A year of days 5 apart has every month and every weekday. */
const SOME_DAYS = Array.from({ length: 73 }, (_, index) => new Date(2024, 0, 1 + 5 * index));

/** Every character that the arcade itself may show in a language: those of its messages, its dates and its lists. */
export function charactersOf(language: Language): string[] {
  const dates = Object.values(DATE_STYLES).flatMap((options) => {
    const format = new Intl.DateTimeFormat(language, options);
    return SOME_DAYS.map((day) => format.format(day));
  });
  const list = new Intl.ListFormat(language, { style: 'narrow' }).format(['1', '2', '3']);
  const all = [...Object.values(readTexts(`${language}.json`)), ...dates, list].join('');
  return [...new Set(all + all.toUpperCase())].sort();
}

/** Those of them that its own font is to draw. Fredoka keeps the digits, and the Latin words of another script. */
export function ownCharactersOf(language: Language): string[] {
  const isLatin = new Intl.Locale(language).maximize().script === 'Latn';
  const leftToFredoka = isLatin ? /\d/ : /\p{ASCII}/u;
  return charactersOf(language).filter((character) => !leftToFredoka.test(character));
}
