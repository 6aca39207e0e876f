import * as v from 'valibot';
import table from '../../assets/text/languages.json';

/** Parses a {@link Language}. */
export const languageSchema = v.custom<keyof typeof table>(
  (code) => typeof code === 'string' && Object.hasOwn(table, code),
);

/** The code of a language that the arcade speaks, as `pt-BR`. */
export type Language = v.InferOutput<typeof languageSchema>;

/** What `assets/text/languages.json` says of a language. */
export interface LanguageEntry {
  /** What it calls itself. */
  name: string;
  /** Present if Fredoka lacks some of its letters: the font files to take them from. */
  font?: { regular: string; bold?: string };
}

/** Each language's entry. */
export const LANGUAGE_ENTRIES: Readonly<Record<Language, LanguageEntry>> = table;

/** Every language, in the order of Settings. */
export const LANGUAGES = Object.keys(table).filter((code) => v.is(languageSchema, code));

/** What decides the language when a page starts. */
export interface LanguageWishes {
  /** From `--lang`. */
  forced?: Language;
  /** From Settings. */
  chosen?: Language;
  /** The system's languages, the most wanted first. */
  system: readonly string[];
}

/** Takes `de-AT` and POSIX's `de_AT.UTF-8` alike. */
function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replace(/[.@].*/, '').replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** The language for a tag: the very same, or else another region's in the same script. `zh-TW` is not `zh-CN`'s. */
export function findLanguage(tag: string): Language | undefined {
  const locale = localeOf(tag);
  const alike = LANGUAGES.filter((code) => code.split('-')[0] === locale?.language);
  return (
    alike.find((code) => code === locale?.baseName) ??
    alike.find((code) => localeOf(code)?.maximize().script === locale?.maximize().script)
  );
}

/** The language to speak. */
export function languageFor({ forced, chosen, system }: LanguageWishes): Language {
  return forced ?? chosen ?? system.map(findLanguage).find((code) => code !== undefined) ?? 'en';
}

/** Whose dates and weeks go with a language: the system's region if it speaks that one, as `en-GB` does. */
export function dateLocaleFor(language: Language, system: readonly string[]): string {
  const tag = system.find((each) => findLanguage(each) === language);
  return localeOf(tag ?? language)?.baseName ?? language;
}
