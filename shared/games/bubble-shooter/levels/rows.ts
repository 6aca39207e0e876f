import type { Message } from '../../../text/messages';
import { ROWS_ABOVE_LINE, type Cell } from '../board/grid';
import { MAX_WIDTH, MIN_WIDTH, type Level } from './level';
import { cellOf, type RowLine, type Token } from './lines';

/** The most characters of an unknown cell that a message quotes. */
const QUOTED_CHARACTERS = 20;

/** Something to say about one spot of a file; its line and column count from 1. */
export interface Remark {
  line: number;
  column: number;
  cause: Message;
}

/** A remark about a row's cell, counted from 0, or about the row's end if it has no such cell. */
export function remarkAt({ number, text, tokens }: RowLine, cell: number, cause: Message): Remark {
  return { line: number, column: tokens[cell]?.column ?? text.trimEnd().length + 1, cause };
}

/** A token cut short, with its hidden characters made visible. */
function printable({ text }: Token): string {
  const shown = text.length > QUOTED_CHARACTERS ? `${text.slice(0, QUOTED_CHARACTERS)}…` : text;
  return shown.replace(/\p{C}/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16) ?? ''}}`);
}

/** The first cell with a blank field before it. Even gaps are only spacing that a spreadsheet has split. */
function cellAfterBlank({ text, tokens }: RowLine): number | undefined {
  const between = tokens.slice(1).map(({ column }, i) => text.slice(tokens[i]?.column, column - 1));
  // Tabs part a sheet's fields only if they part all of them. Elsewhere they are spacing.
  const isTabbed = between.every((gap) => gap.includes('\t') && !/[,;]/.test(gap));
  const gaps = between.map((gap) => gap.replace(isTabbed ? /[^\t]/g : /[^,;]/g, '').length);
  const usual = Math.max(1, Math.min(...gaps));
  const index = gaps.findIndex((gap) => gap > usual);
  return index < 0 ? undefined : index + 1;
}

function wrongLength(line: RowLine, above: Level, first: RowLine): Remark | undefined {
  const count = line.tokens.length;
  if (above.rows.length === 0) {
    if (count >= MIN_WIDTH && count <= MAX_WIDTH) return undefined;
    return remarkAt(line, MAX_WIDTH, {
      id: 'level-file.first-row-length',
      count,
      min: MIN_WIDTH,
      max: MAX_WIDTH,
    });
  }
  const wanted = above.width - (above.rows.length % 2);
  if (count === wanted) return undefined;
  const values = { count, wanted, line: String(first.number), long: above.width, short: above.width - 1 };
  const isUnderHashLine = above.comments.some(({ row, isInline }) => row === above.rows.length && !isInline);
  const cause: Message = { id: 'level-file.row-length', ...values };
  return remarkAt(line, wanted, isUnderHashLine ? { id: 'level-file.name-needs-blank-line', cause } : cause);
}

/** The cells of the row that comes after those `above`, which began at `first`, or what is wrong with it. */
export function readRow(line: RowLine, above: Level, first: RowLine): Cell[] | Remark {
  const cells: Cell[] = [];
  for (const [index, token] of line.tokens.entries()) {
    const cell = cellOf(token.text);
    if (cell === undefined) {
      return remarkAt(line, index, { id: 'level-file.not-a-cell', text: printable(token) });
    }
    cells.push(cell);
  }
  const afterBlank = cells.length <= MAX_WIDTH ? cellAfterBlank(line) : undefined;
  if (afterBlank !== undefined) {
    return remarkAt(line, afterBlank, { id: 'level-file.blank-field' });
  }
  if (above.rows.length === ROWS_ABOVE_LINE) {
    return remarkAt(line, 0, { id: 'level-file.row-past-line', rows: ROWS_ABOVE_LINE });
  }
  return wrongLength(line, above, first) ?? cells;
}
