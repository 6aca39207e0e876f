import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { detailsOf } from '#shared/text/errors';
import type { Language } from '#shared/text/languages';
import { createTranslator, type Catalogue, type Translator } from '#shared/text/translator';
import { ROOT } from '../drive/programs';

/** The folder of the catalogues, the glossaries and the list of languages. */
export const TEXT_FOLDER = join(ROOT, 'assets/text');

const flatSchema = v.record(v.string(), v.string());

/** The texts in a file's bytes. Throws, with the file's name and the cause, unless they are flat JSON in UTF-8. */
export function parseTexts(file: string, bytes: Uint8Array): Catalogue {
  try {
    const json: unknown = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
    return v.parse(flatSchema, json);
  } catch (error) {
    const details = v.isValiError(error) ? v.summarize(error.issues) : detailsOf(error);
    throw new Error(`${file}: ${details}`, { cause: error });
  }
}

/** A catalogue or a glossary, by its path in that folder. */
export function readTexts(file: string): Catalogue {
  return parseTexts(file, readFileSync(join(TEXT_FOLDER, file)));
}

/** A language's translator, for the tools. */
export function translatorOf(language: Language): Translator {
  return createTranslator(language, readTexts(`${language}.json`));
}
