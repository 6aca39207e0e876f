import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { idInName } from '#shared/engine/level-files';
import { detailsOf } from '#shared/text/errors';

/** A level file's name, and what it holds. */
export interface LevelText {
  name: string;
  text: string;
}

/** The modes whose levels are JSON files, by their folders. */
type LevelFolder = 'puzzles' | 'waves';

/** Where a mode's level files are. */
export function folderOf(mode: LevelFolder): string {
  return resolve(import.meta.dirname, '../../assets/levels', mode);
}

/** A mode's level files in order, read as the bundler reads them. */
export function readLevelFiles(mode: LevelFolder): LevelText[] {
  const names = readdirSync(folderOf(mode)).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => ({ name, text: readFileSync(join(folderOf(mode), name), 'utf8') }));
}

/** What is wrong with one file, if anything is: that it cannot be parsed, its id, or what `faultOf` finds. */
export function faultOfText<Level extends { id: string }>(
  { name, text }: LevelText,
  parse: (text: string) => Level,
  faultOf: (level: Level) => string | undefined,
): string | undefined {
  try {
    const level = parse(text);
    if (level.id !== idInName(name)) return `id: It must be "${idInName(name)}", as in the file's name`;
    return faultOf(level);
  } catch (error) {
    return detailsOf(error);
  }
}

/** What is wrong with a whole set of so many files, in order: a line for each fault, with the file's name. */
export function faultsOfSet(
  files: readonly LevelText[],
  count: number,
  faultOfFile: (file: LevelText) => string | undefined,
): string[] {
  const ids = files.map(({ name }) => idInName(name));
  const faults = files.flatMap((file, index) => {
    const [number, id] = [String(index + 1).padStart(2, '0'), idInName(file.name)];
    if (!file.name.startsWith(`${number}-`)) return `${file.name}: Its name must begin with ${number}-`;
    if (ids.indexOf(id) < index) return `${file.name}: Another level has the id "${id}"`;
    const fault = faultOfFile(file);
    return fault === undefined ? [] : `${file.name}: ${fault}`;
  });
  return files.length === count ? faults : [...faults, `There must be ${count} levels, not ${files.length}`];
}
