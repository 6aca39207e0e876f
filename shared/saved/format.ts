import * as v from 'valibot';
import { BAD_CHARACTER, parseJson } from '../files/decode';
import { MAX_FILE_BYTES } from '../files/size-limit';
import { MessageError } from '../text/errors';
import type { Message } from '../text/messages';
import { MAX_ROWS } from './rows';
import { salvage } from './salvage';

/** One kind of saved file: JSON with a `version`. */
export interface Format<Data> {
  /** The version that this release writes. */
  version: number;
  /** What is valid in each version, and what it gives. An optional value or an item of a list can be lost alone. */
  schemas: Readonly<Partial<Record<number, v.GenericSchema<unknown, Data>>>>;
}

/** A saved file that could be read, at least in part. */
export interface Readable<Data> {
  status: 'ok';
  data: Data;
  version: number;
  /** How many bad entries and values were left out. */
  skipped: number;
  /** Whether a character was lost to a byte that is not valid. */
  hasBadBytes: boolean;
}

/** What a saved file turned out to hold. */
export type Parsed<Data> = Readable<Data> | { status: 'damaged'; cause: Message } | { status: 'newer' };

const versionSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Reads a saved file's text, leaving out each bad entry or value alone. */
export function parseSaved<Data>(format: Format<Data>, text: string): Parsed<Data> {
  const json = parseJson(text);
  if (json === undefined)
    return { status: 'damaged', cause: { id: text ? 'cause.not-json' : 'cause.empty' } };
  if (!v.is(versionSchema, json)) return { status: 'damaged', cause: { id: 'cause.no-version' } };
  const { version, ...contents } = json;
  if (version > format.version) return { status: 'newer' };
  const schema = format.schemas[version];
  const salvaged = schema && salvage(schema, contents);
  if (!salvaged) return { status: 'damaged', cause: { id: 'cause.wrong-contents' } };
  return { status: 'ok', version, hasBadBytes: text.includes(BAD_CHARACTER), ...salvaged };
}

/** A list has a line for each row. */
function printValue(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return JSON.stringify(value);
  if (value.length > MAX_ROWS) throw new MessageError({ id: 'cause.grown-too-large' });
  return `[\n${value.map((row) => `    ${JSON.stringify(row)}`).join(',\n')}\n  ]`;
}

/** A saved file's text. Throws an error for players if it would be too large to read back. */
export function printSaved<Data extends object>({ version }: Format<Data>, data: Data): string {
  const lines = Object.entries<unknown>({ version, ...data })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${printValue(value)}`);
  // Escaped, so that the character itself always means a bad byte.
  const text = `{\n${lines.join(',\n')}\n}\n`.replaceAll(BAD_CHARACTER, String.raw`\ufffd`);
  const mostBytes = text.length + 2 * text.replace(/\p{ASCII}+/gu, '').length;
  if (mostBytes > MAX_FILE_BYTES) throw new MessageError({ id: 'cause.grown-too-large' });
  return text;
}
