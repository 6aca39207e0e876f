import { LANGUAGES } from '#shared/text/languages';
import type { PlainMessageId } from '#shared/text/messages';
import { translatorOf } from '../../catalogues/read';

const TRANSLATORS = LANGUAGES.map(translatorOf);

/** A message in every language. English has no locale, and the others have POSIX's, as `pt_BR`. */
function inEveryLanguage(id: PlainMessageId): { locale?: string; text: string }[] {
  return TRANSLATORS.map(({ language, t }) => ({
    locale: language === 'en' ? undefined : language.replace('-', '_'),
    text: t(id),
  }));
}

/** A desktop entry's key in every language: `Name`, `Name[de]` and so on. */
export function translatedKey(key: string, id: PlainMessageId): Record<string, string> {
  return Object.fromEntries(
    inEveryLanguage(id).map(({ locale, text }) => [locale ? `${key}[${locale}]` : key, text]),
  );
}

/** Text that is safe inside an XML element. */
export function xmlText(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** An XML element in every language, a line each. */
export function translatedElement(name: string, id: PlainMessageId, depth: number): string {
  return inEveryLanguage(id)
    .map(({ locale, text }) => {
      const attribute = locale ? ` xml:lang="${locale}"` : '';
      return `${'  '.repeat(depth)}<${name}${attribute}>${xmlText(text)}</${name}>`;
    })
    .join('\n');
}
