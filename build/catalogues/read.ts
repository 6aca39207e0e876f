import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '#shared/files/decode';
import type { Language } from '#shared/text/languages';
import { createTranslator, type Catalogue, type Translator } from '#shared/text/translator';
import { ROOT } from '../drive/programs';

/** The folder of the catalogues, the glossaries and the list of languages. */
export const TEXT_FOLDER = join(ROOT, 'assets/text');

const flatSchema = v.record(v.string(), v.string());

/** A catalogue or a glossary, by its path in that folder. Throws if it is not flat JSON. */
export function readTexts(file: string): Catalogue {
  // An editor may have put a byte order mark first.
  const json = parseJson(new TextDecoder().decode(readFileSync(join(TEXT_FOLDER, file))));
  if (!v.is(flatSchema, json)) throw new Error(`assets/text/${file} is not a JSON object of strings.`);
  return json;
}

/** A language's translator, for the tools. */
export function translatorOf(language: Language): Translator {
  return createTranslator(language, readTexts(`${language}.json`));
}
