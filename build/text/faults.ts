import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { detailsOf } from '#shared/text/errors';
import { LANGUAGE_ENTRIES, LANGUAGES, type Language } from '#shared/text/languages';
import type { Catalogue } from '#shared/text/translator';
import { ROOT } from '../drive/programs';
import { fontFaults } from '../fonts/faults';
import { readTexts, TEXT_FOLDER } from '../catalogues/read';
import { levelNameMessages } from './level-names';
import { keyFaults, translationFaults } from './translation-faults';

/** The generated types, in which every message that has values is named. */
export const TYPES_FILE = join(ROOT, 'shared/text/messages.ts');

function englishFaults(english: Catalogue): string[] {
  const source = ['shared', 'electron', 'renderer', 'build/dist']
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true }))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => /\.tsx?$/.test(path) && path !== TYPES_FILE)
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  const names = levelNameMessages();
  const isUsed = (id: string): boolean =>
    names.has(id) || source.includes(`'${id}'`) || source.includes(`"${id}"`);
  return [
    ...Object.keys(english).flatMap((id) => (isUsed(id) ? [] : `Nothing uses "${id}".`)),
    ...[...names].flatMap(([id, name]) =>
      english[id] === name ? [] : `A level's name needs "${id}": "${name}".`,
    ),
  ];
}

function languageFaults(language: Language, english: Catalogue): string[] {
  const [catalogue, glossary] = [`${language}.json`, `glossaries/${language}.json`];
  const missing = [catalogue, glossary].filter((file) => !existsSync(join(TEXT_FOLDER, file)));
  if (missing.length > 0) return missing.map((file) => `${file}: It is missing.`);
  const inFile = (file: string, faults: string[]): string[] => faults.map((fault) => `${file}: ${fault}`);
  return [
    ...inFile(catalogue, language === 'en' ? englishFaults(english) : []),
    ...inFile(catalogue, translationFaults(language, english, readTexts(catalogue))),
    ...inFile(glossary, keyFaults(readTexts('glossaries/en.json'), readTexts(glossary))),
    ...inFile(
      'languages.json',
      fontFaults(language, LANGUAGE_ENTRIES[language].font).map(
        (fault) => `"${language}" needs a font: ${fault}`,
      ),
    ),
  ];
}

/** A line for each fault in `assets/text/`, with the file's name. */
export function textFaults(): string[] {
  const english = readTexts('en.json');
  const listed = ['languages', ...LANGUAGES].map((name) => `${name}.json`);
  const unlisted = readdirSync(TEXT_FOLDER).filter(
    (file) => file.endsWith('.json') && !listed.includes(file),
  );
  return [
    ...unlisted.map((file) => `${file}: languages.json does not list it.`),
    ...LANGUAGES.flatMap((language) => {
      try {
        return languageFaults(language, english);
      } catch (error) {
        return detailsOf(error);
      }
    }),
  ];
}
