import * as v from 'valibot';

/** Each pass finds one unknown key in an object. With more, it is some other kind of file. */
const MAX_PASSES = 12;

/**
 * Removes each faulty value from `json`, then whatever cannot stand without it, until the rest is valid.
 * `skipped` counts the entries and values that had a fault; `undefined` if nothing can be made of it.
 */
export function salvage<Data>(
  schema: v.GenericSchema<unknown, Data>,
  json: unknown,
): { data: Data; skipped: number } | undefined {
  let skipped: number | undefined;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const result = v.safeParse(schema, json);
    if (result.success) return { data: result.output, skipped: skipped ?? 0 };

    const places = result.issues.map(deepestPlace);
    skipped ??= new Set(result.issues.map(entryName)).size;
    for (const place of places) {
      if (!place) return undefined;
      Reflect.deleteProperty(place.holder, place.key);
    }
    for (const holder of new Set(places.map((place) => place?.holder))) closeGaps(holder);
  }
  return undefined;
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
