import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Where the levels of Puzzles are. */
export const FOLDER = resolve(import.meta.dirname, '../../assets/levels/puzzles');

/** A level file's name, and what it holds. */
export interface LevelText {
  name: string;
  text: string;
}

/** The level files in order, read as the bundler reads them. */
export function readLevelFiles(): LevelText[] {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => ({ name, text: readFileSync(join(FOLDER, name), 'utf8') }));
}
