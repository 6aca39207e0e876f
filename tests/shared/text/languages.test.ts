import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dateLocaleFor, findLanguage, languageFor, LANGUAGES } from '#shared/text/languages';

test.each([
  [['de-AT'], 'de'],
  [['DE_de.UTF-8@euro'], 'de'],
  [['pt-PT'], 'pt-BR'],
  [['zh-Hans-SG'], 'zh-CN'],
  [['zh-TW', 'ja-JP'], 'ja'],
  [['tlh', 'en-GB', 'fr'], 'en'],
  [['C', 'POSIX', ''], 'en'],
  [[], 'en'],
])('a system that asks for %j gets %s', (system, language) => {
  expect(languageFor({ system })).toBe(language);
});

test('Settings overrides the system, and the command line overrides both', () => {
  expect(languageFor({ system: ['de'], chosen: 'fr' })).toBe('fr');
  expect(languageFor({ system: ['de'], chosen: 'fr', forced: 'en' })).toBe('en');
});

test('dates are those of the system’s region only in its own language', () => {
  expect(['en', 'fr'].map((language) => dateLocaleFor(language, ['de-CH', 'en_GB']))).toEqual([
    'en-GB',
    'fr',
  ]);
});

test('any text is one of the languages, or none', () => {
  fc.assert(fc.property(fc.string(), (tag) => [...LANGUAGES, undefined].includes(findLanguage(tag))));
});
