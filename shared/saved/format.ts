import * as v from 'valibot';
import { parseJson } from '../files/decode';
import type { Message } from '../text/messages';

/** One kind of saved file: JSON with a `version`. */
export interface Format<Data> {
  /** The version that this release writes. */
  version: number;
  /** A larger file is refused unread. */
  maxBytes: number;
  /** What is valid. Whatever is optional in it, or an item of a list, can be lost alone. */
  schema: v.GenericSchema<unknown, Data>;
  /** What stands in for a file that does not exist. */
  empty: Data;
}

/** What a saved file turned out to hold. */
export type Parsed<Data> =
  /** `skipped` counts the bad entries and values that were left out. */
  { status: 'ok'; data: Data; skipped: number } | { status: 'damaged'; cause: Message } | { status: 'newer' };

/** With more bad values than this, a file is not worth the time to pick through. */
const MAX_FAULTS = 10_000;

const WRONG_CONTENTS = { status: 'damaged', cause: { id: 'cause.wrong-contents' } } as const;

const versionSchema = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Reads a saved file's text, leaving out each bad entry or value alone. */
export function parseSaved<Data>(format: Format<Data>, text: string): Parsed<Data> {
  const json = parseJson(text);
  if (json === undefined)
    return { status: 'damaged', cause: { id: text ? 'cause.not-json' : 'cause.empty' } };
  if (!v.is(versionSchema, json)) return { status: 'damaged', cause: { id: 'cause.no-version' } };
  if (json.version > format.version) return { status: 'newer' };
  return salvage(format, json);
}

/** A saved file's text. */
export function printSaved<Data>(format: Format<Data>, data: Data): string {
  return `${JSON.stringify({ version: format.version, ...data }, undefined, 2)}\n`;
}

/** Removes each faulty value, then whatever cannot stand without it, until the rest is valid. */
function salvage<Data>(format: Format<Data>, json: object): Parsed<Data> {
  let skipped: number | undefined;
  for (;;) {
    const result = v.safeParse(format.schema, json);
    if (result.success) return { status: 'ok', data: result.output, skipped: skipped ?? 0 };
    if (result.issues.length > MAX_FAULTS) return WRONG_CONTENTS;

    const places = result.issues.map(deepestPlace);
    skipped ??= new Set(result.issues.map(entryName)).size;
    for (const place of places) {
      if (!place) return WRONG_CONTENTS;
      Reflect.deleteProperty(place.holder, place.key);
    }
    for (const holder of new Set(places.map((place) => place?.holder))) closeGaps(holder);
  }
}

/** The deepest value on an issue's path that exists, as its holder and key. */
function deepestPlace(issue: v.GenericIssue): { holder: object; key: string } | undefined {
  for (const { input: holder, key } of issue.path?.toReversed() ?? []) {
    if (typeof holder === 'object' && holder && Object.hasOwn(holder, String(key))) {
      return { holder, key: String(key) };
    }
  }
  return undefined;
}

/** Faults within one item of a list share a name, and so count once. */
function entryName(issue: v.GenericIssue): string {
  return (v.getDotPath(issue) ?? '').replace(/(\.\d+)\..*/, '$1');
}

function closeGaps(holder: object | undefined): void {
  if (!Array.isArray(holder)) return;
  const kept = Object.values<unknown>(holder);
  holder.length = 0;
  for (const item of kept) holder.push(item);
}
