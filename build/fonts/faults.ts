import { create } from 'fontkit';
import type { Language, LanguageEntry } from '#shared/text/languages';
import { charactersOf, ownCharactersOf } from './letters';
import { readFont } from './subsets';

const FREDOKA = ['latin', 'latin-ext'].map(
  (part) => `@fontsource-variable/fredoka/files/fredoka-${part}-wght-normal.woff2`,
);

/** Letters and punctuation. A system always has the few other signs, such as `▸`. */
const MUST_BE_DRAWN = /[\p{L}\p{M}\p{N}\p{P}]/u;

function charactersIn(path: string): string[] {
  const font = create(readFont(path));
  return 'characterSet' in font ? font.characterSet.map((code) => String.fromCodePoint(code)) : [];
}

/** A line for each weight of a language's font that leaves some of its letters undrawn. */
export function fontFaults(language: Language, font: LanguageEntry['font']): string[] {
  const [needed, own] = [charactersOf(language), new Set(ownCharactersOf(language))];
  return (font ? Object.values(font) : [undefined]).flatMap((source) => {
    const inSubset = source === undefined ? [] : charactersIn(source).filter((each) => own.has(each));
    const drawn = new Set([...inSubset, ...FREDOKA.flatMap(charactersIn)]);
    const missing = needed.filter((each) => MUST_BE_DRAWN.test(each) && !drawn.has(each));
    return missing.length > 0 ? `${source ?? 'Fredoka'} lacks ${missing.join(' ')}` : [];
  });
}
