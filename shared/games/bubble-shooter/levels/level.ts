import { MEGABYTE } from '../../../files/size-limit';
import type { Message } from '../../../text/messages';
import { depthOf, hangingKinds, ROWS_ABOVE_LINE, type Cell, type Grid } from '../board/grid';

/** The fewest cells in a level's first row. */
export const MIN_WIDTH = 6;

/** The most cells in a level's first row. */
export const MAX_WIDTH = 16;

/** The most levels in a set. */
export const MAX_LEVELS = 2000;

/** The largest level file, in bytes. */
export const MAX_SET_BYTES = MEGABYTE;

/** A `#` line that is not a level's name. */
export interface Comment {
  /** How many of the level's rows stand above it: with 0, it comes before the level and its name. */
  row: number;
  /** One line, without the `#`. */
  text: string;
  /** Set if it stands at the end of the last of those rows, and not on a line of its own. */
  isInline?: true;
}

/** One level. Its first row is a long one. Empty rows at its end are allowed, and are not printed. */
export interface Level extends Grid {
  /** Empty if it has none. */
  name: string;
  comments: Comment[];
  /** Present if its lines have a mistake: those lines as they were typed. Its rows are then only what fits of them. */
  unread?: string;
}

/** All that a level file holds. */
export interface LevelSet {
  levels: Level[];
  /** The comments after the last level. */
  endComments: string[];
}

const SPECIAL_SYMBOLS = { wild: 'W', bomb: 'B', stone: 'S', captive: 'C', boss: 'X' } as const;

/** How a cell is written in a level file. */
export function symbolOf(cell: Cell): string {
  if (cell === null) return '-';
  return typeof cell === 'number' ? String(cell) : SPECIAL_SYMBOLS[cell];
}

/** A name or comment as a file can hold it: on one line, with no control characters. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\s]+/gu, ' ').trim();
}

/** Whether a level has no bubble at all. Frozen Bubble's editor saves such levels. */
export function isBlank(level: Level): boolean {
  return level.unread === undefined && depthOf(level) === 0;
}

/** Why a level cannot be played; `undefined` if it can. */
export function whyUnfit(level: Level): Message | undefined {
  if (level.unread !== undefined) return { id: 'level.unread' };
  if (level.width < MIN_WIDTH || level.width > MAX_WIDTH) {
    return { id: 'level.wrong-width', min: MIN_WIDTH, max: MAX_WIDTH, width: level.width };
  }
  if (depthOf(level) > ROWS_ABOVE_LINE) {
    return { id: 'level.too-deep', rows: ROWS_ABOVE_LINE };
  }
  if (hangingKinds(level).length === 0) {
    return { id: 'level.empty' };
  }
  return undefined;
}
