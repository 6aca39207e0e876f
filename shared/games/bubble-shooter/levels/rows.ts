import { ROWS_ABOVE_LINE, type Cell } from '../grid';
import { MAX_WIDTH, MIN_WIDTH, type Level } from './level';
import { cellOf, type RowLine, type Token } from './lines';

/** The most characters of an unknown cell that a message quotes. */
const QUOTED_CHARACTERS = 20;

/** Something to say about one spot of a file; its line and column count from 1. */
export interface Remark {
  line: number;
  column: number;
  /** One or two whole sentences. */
  cause: string;
}

/** A remark about a row's cell, counted from 0, or about the row's end if it has no such cell. */
export function remarkAt({ number, text, tokens }: RowLine, cell: number, cause: string): Remark {
  return { line: number, column: tokens[cell]?.column ?? text.trimEnd().length + 1, cause };
}

function quote({ text }: Token): string {
  const shown = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return `"${shown.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16) ?? ''}}`)}"`;
}

/** The first cell with a blank field before it. Even gaps are only spacing that a spreadsheet has split. */
function cellAfterBlank({ text, tokens }: RowLine): number | undefined {
  const gaps = tokens
    .slice(1)
    .map(({ column }, i) => text.slice(tokens[i]?.column, column - 1).replace(/[^,;]/g, '').length);
  const usual = Math.max(1, Math.min(...gaps));
  const index = gaps.findIndex((gap) => gap > usual);
  return index < 0 ? undefined : index + 1;
}

function wrongLength(line: RowLine, above: Level, first: RowLine): Remark | undefined {
  const count = line.tokens.length;
  const has = `This row has ${count} ${count === 1 ? 'cell' : 'cells'}`;
  if (above.rows.length === 0) {
    if (count >= MIN_WIDTH && count <= MAX_WIDTH) return undefined;
    return remarkAt(line, MAX_WIDTH, `${has}, but a level's first row has ${MIN_WIDTH} to ${MAX_WIDTH}.`);
  }
  const wanted = above.width - (above.rows.length % 2);
  if (count === wanted) return undefined;
  const rule = `from line ${first.number} on, rows have ${above.width} and ${above.width - 1} in turn`;
  const isUnderHashLine = above.comments.some(({ row }) => row === above.rows.length);
  const hint = isUnderHashLine ? ' A new level needs a blank line above its name.' : '';
  return remarkAt(line, wanted, `${has}, but needs ${wanted}: ${rule}.${hint}`);
}

/** The cells of the row that comes after those `above`, which began at `first`, or what is wrong with it. */
export function readRow(line: RowLine, above: Level, first: RowLine): Cell[] | Remark {
  const cells: Cell[] = [];
  for (const [index, token] of line.tokens.entries()) {
    const cell = cellOf(token.text);
    if (cell === undefined) {
      return remarkAt(
        line,
        index,
        `${quote(token)} is not a cell. Use 0 to 7, W, B, S, or - for an empty one.`,
      );
    }
    cells.push(cell);
  }
  const afterBlank = cells.length <= MAX_WIDTH ? cellAfterBlank(line) : undefined;
  if (afterBlank !== undefined) {
    return remarkAt(line, afterBlank, 'The field before this cell is blank. Write - for an empty cell.');
  }
  if (above.rows.length === ROWS_ABOVE_LINE) {
    const limit = `a level has at most ${ROWS_ABOVE_LINE} rows, and a blank line ends it`;
    return remarkAt(line, 0, `This row starts past the line: ${limit}.`);
  }
  return wrongLength(line, above, first) ?? cells;
}
