import type { Language } from './languages';

/** What the build cuts from a language's font: its letters in two weights, and those of its name alone. */
export type FontPart = 'regular' | 'bold' | 'name';

/** Where the page finds one of those. */
export function fontPath(language: Language, part: FontPart): string {
  return `fonts/${language}-${part}.ttf`;
}

/** The file beside them that tells Linux's fontconfig of them. */
export const FONTCONFIG_PATH = 'fonts/fontconfig.conf';
