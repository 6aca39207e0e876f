import { byteLength } from '../../../files/size-limit';
import { depthOf, fitRows, type Cell } from '../board/grid';
import { MAX_SET_BYTES, oneLine, symbolOf, type Comment, type Level, type LevelSet } from './level';

/** What stands between two cells, and after a `#`. */
type Gap = ' ' | '';

function hashLine(text: string, gap: Gap): string {
  return `${`#${gap}${oneLine(text)}`.trimEnd()}\n`;
}

function printComments(comments: readonly Comment[], gap: Gap): string {
  return comments.map(({ text }) => hashLine(text, gap)).join('');
}

function printRows(level: Level, gap: Gap): string {
  // A level with no bubbles keeps one row, so that it is read back.
  const rows = fitRows(level, Math.max(1, depthOf(level)));
  const printRow = (cells: Cell[], index: number): string => {
    const below = level.comments.filter(({ row }) => Math.min(row, rows.length) === index + 1);
    const end = below[0]?.isInline ? gap : '\n';
    return `${gap.repeat(index % 2)}${cells.map(symbolOf).join(gap)}${end}${printComments(below, gap)}`;
  };
  return rows.map(printRow).join('');
}

/** One level in canonical form. One with a mistake keeps its lines as they were typed. */
export function printLevel(level: Level, gap: Gap = ' '): string {
  const above = printComments(
    level.comments.filter(({ row }) => row === 0),
    gap,
  );
  const name = oneLine(level.name);
  const rows = level.unread === undefined ? printRows(level, gap) : `${level.unread}\n`;
  return [above && `${above}\n`, name && hashLine(name, gap), rows].join('');
}

/** A level set in canonical form. Reading it back gives the same set. */
export function printLevelSet({ levels, endComments }: LevelSet, gap: Gap = ' '): string {
  const end = endComments.map((text) => hashLine(text, gap)).join('');
  return [...levels.map((level) => printLevel(level, gap)), end].filter(Boolean).join('\n');
}

/** Whether a text is small enough to be opened as a level file. */
export function fitsInFile(text: string): boolean {
  return byteLength(text) <= MAX_SET_BYTES;
}

/** A set as its file holds it: in canonical form, or with no separators if that would be too large to open again. */
export function printLevelFile(set: LevelSet): string {
  const canonical = printLevelSet(set);
  return fitsInFile(canonical) ? canonical : printLevelSet(set, '');
}
