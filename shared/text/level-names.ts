import type { LevelNameId } from './messages';

/** The message for the name that a built-in level has in its file. A player's own levels keep theirs. */
export function levelName(game: string, name: string): { id: LevelNameId } {
  return { id: `level-name.${game}.${name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}` };
}
