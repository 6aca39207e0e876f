import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { FONTCONFIG_PATH, fontPath, type FontPart } from '#shared/text/fonts';
import { LANGUAGE_ENTRIES, LANGUAGES, type Language } from '#shared/text/languages';
import { ROOT } from '../drive/programs';
import fontconfig from './fontconfig.conf?raw';
import { ownCharactersOf } from './letters';

/** A file for the page, by its path there. */
export type PageFile = [path: string, contents: Buffer | string];

/** The entries of a font's name table that hold its copyright and its licence. */
const NOTICE_IDS = [0, 13, 14];

/** Reads a font that `languages.json` names. */
export function readFont(path: string): Buffer {
  return readFileSync(join(ROOT, 'node_modules', path));
}

function subsetsOf(language: Language): Promise<PageFile>[] {
  const { name, font } = LANGUAGE_ENTRIES[language];
  if (!font) return [];
  const cut = async (part: FontPart, source: string, text: string): Promise<PageFile> => [
    fontPath(language, part),
    // Not compressed: the page reads it from the disk.
    await subsetFont(readFont(source), text, { targetFormat: 'sfnt', preserveNameIds: NOTICE_IDS }),
  ];
  const letters = ownCharactersOf(language).join('');
  return [
    cut('regular', font.regular, letters),
    ...(font.bold ? [cut('bold', font.bold, letters)] : []),
    cut('name', font.bold ?? font.regular, name),
  ];
}

/** The Open Font License must travel with the fonts. */
function licences(): string {
  const sources = LANGUAGES.flatMap((language) => LANGUAGE_ENTRIES[language].font?.regular ?? []);
  const packages = new Set(sources.map((source) => source.split('/', 2).join('/')));
  return [...packages].map((name) => readFont(`${name}/LICENSE_FONT`).toString()).join('\n\n');
}

/** Each language's font, cut to the letters that it uses, and what goes with those. */
export async function fontFiles(): Promise<PageFile[]> {
  return [
    ...(await Promise.all(LANGUAGES.flatMap(subsetsOf))),
    ['fonts/licenses.txt', licences()],
    [FONTCONFIG_PATH, fontconfig],
  ];
}
