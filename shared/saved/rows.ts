import * as v from 'valibot';
import { countSchema } from '../engine/setup';
import { BAD_CHARACTER } from '../files/decode';

/** The most rows in one list of a file. */
export const MAX_ROWS = 100_000;

/** Names a row for its whole life. One with a bad byte would make a second row of the same thing. */
export const idSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64), v.excludes(BAD_CHARACTER));

/** When a row was last changed, in milliseconds since 1970; 0 for one from version 1. */
export const changedSchema = countSchema;

/** Something saved, of which the copy that was changed last is the true one. */
export interface Row {
  changed: number;
}

/** Parses a list of rows. One that is too long is refused before any of it is looked at. */
export function listOf<Item>(row: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, readonly Item[]> {
  const isShortList = (list: unknown): boolean => Array.isArray(list) && list.length <= MAX_ROWS;
  return v.pipe(v.custom<unknown>(isShortList), v.array(row));
}

/** A row with changes that win over the row as it was, even after the clock has been set back. */
export function edited<Item extends Row>(row: Item, changes: Partial<Item>, now: number): Item {
  return { ...row, ...changes, changed: Math.max(now, row.changed + 1) };
}

/** The copy that was changed last; in a tie, the second. */
export function latest<Item extends Row>(first: Item, second: Item): Item {
  return first.changed > second.changed ? first : second;
}

/** The rows of both lists, with `pick` choosing between two copies of one. Merging again changes nothing. */
export function mergeRows<Item>(
  rows: readonly Item[],
  added: readonly Item[] | undefined,
  keyOf: (row: Item) => string,
  pick: (first: Item, second: Item) => Item,
): readonly Item[] {
  if (!added?.length) return rows;
  const left = new Map<string, Item>();
  for (const row of added) {
    const twin = left.get(keyOf(row));
    left.set(keyOf(row), twin ? pick(twin, row) : row);
  }
  const merged = rows.map((row) => {
    const twin = left.get(keyOf(row));
    if (!twin) return row;
    left.delete(keyOf(row));
    return pick(row, twin);
  });
  return merged.concat([...left.values()]);
}

/** The key of a row that has an id. */
export function idOf({ id }: { id: string }): string {
  return id;
}
