import * as v from 'valibot';

/** Parses the id of a level that has a file of its own: lower-case words with hyphens. */
export const levelIdSchema = v.pipe(v.string(), v.regex(/^[a-z]+(-[a-z]+)*$/));

/** A built-in level's id, and the text of its file. */
export interface LevelSource {
  id: string;
  text: string;
}

/** The id in the name of a level's file, which is `NN-id.json` with its number. */
export function idInName(path: string): string {
  return path.replace(/^(.*\/)?\d+-|\.json$/g, '');
}

/** The levels of a folder in the order of play, from the texts of its files by their paths. */
export function levelSources(texts: Record<string, string>): LevelSource[] {
  return Object.entries(texts)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, text]) => ({ id: idInName(path), text }));
}

/** Parses the text of a level's file. Throws an error that names the field at fault. */
export function parseLevel<Level>(schema: v.GenericSchema<unknown, Level>, text: string): Level {
  // Trimming also drops a byte order mark.
  const result = v.safeParse(schema, JSON.parse(text.trim()));
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(`${v.getDotPath(issue) ?? 'level'}: ${issue.message}`);
}
