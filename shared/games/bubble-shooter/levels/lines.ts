import { KINDS, type Cell } from '../board/grid';
import { MIN_WIDTH, oneLine, symbolOf } from './level';

/** A piece of a line, and the column where it starts, from 1. */
export interface Token {
  text: string;
  column: number;
}

/** A line of a level file that should be a row of cells. */
export interface RowLine {
  type: 'row';
  /** From 1. */
  number: number;
  text: string;
  /** One for each cell, good or bad. */
  tokens: Token[];
}

/** A line of a level file. A `hash` line is a name or a comment; a `title` is one that lacks its `#`. */
export type Line = RowLine | { type: 'blank' } | { type: 'hash' | 'title'; number: number; text: string };

const ALL_CELLS: Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];
const CELLS_BY_SYMBOL = new Map(ALL_CELLS.map((cell) => [symbolOf(cell), cell]));

/** CR CR LF is what a CRLF file becomes when a tool converts it a second time. */
export const LINE_BREAK = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;

/** Anything but white space, a zero-width space, or a spreadsheet's separators and quotes. */
const TOKEN = /[^\s\u200b,;"']+/g;
const DASH = /^[\p{Pd}\u2212]$/u;
const HASH_LINE = /^[\s"']*#/;
const QUOTED_FIELD = /(?<=^|[,;\t])"([^"]*(?:""[^"]*)*)"(?=$|[,;\t])/g;

/** The cell that a symbol stands for, in either letter case and with any dash; `undefined` if none. */
export function cellOf(symbol: string): Cell | undefined {
  return CELLS_BY_SYMBOL.get(DASH.test(symbol) ? '-' : symbol.toUpperCase());
}

/** A line that is one word has no separators, so each character is a cell. */
function tokensOf(text: string): Token[] {
  const words = [...text.matchAll(TOKEN)];
  const pieces = words.length === 1 ? [...text.matchAll(/[^\s\u200b,;"']/gu)] : words;
  return pieces.map((piece) => ({ text: piece[0], column: piece.index + 1 }));
}

/** A title has a word in it. A line as long as a row and mostly cells is a row with a mistake to report. */
function isTitle({ text, tokens }: RowLine): boolean {
  const cells = tokens.filter((token) => cellOf(token.text) !== undefined).length;
  const isMostlyCells = tokens.length >= MIN_WIDTH && cells > tokens.length / 2;
  return !isMostlyCells && /\p{L}{2}/u.test(text);
}

/** The text of a `#` line or title, without the quotes and separators that a spreadsheet has added. */
function plainText(line: string, separator: string | undefined): string {
  let text = line.trim();
  if (text.startsWith('"') || separator !== undefined) {
    text = text.replace(QUOTED_FIELD, (_, field: string) => field.replaceAll('""', '"'));
  }
  if (HASH_LINE.test(text)) text = text.slice(text.indexOf('#') + 1);
  if (separator === undefined) return oneLine(text);
  const fields = text.split(separator);
  const used = fields.slice(0, fields.findLastIndex((field) => field.trim() !== '') + 1);
  // A `#` in a field of its own shows that the line was split at its spaces.
  return oneLine(used.join(used[0] === '' ? ' ' : separator));
}

/** Sorts a file's lines into rows, `#` lines, titles and blank lines, however the file was typed or saved. */
export function readLines(file: string): Line[] {
  let separator: string | undefined;
  let isAtTop = true;
  const lines = file.split(LINE_BREAK).map((text, index): Line => {
    const number = index + 1;
    if (HASH_LINE.test(text)) return { type: 'hash', number, text };
    const row: RowLine = { type: 'row', number, text, tokens: tokensOf(text) };
    if (row.tokens.length === 0) return { type: 'blank' };
    if (isAtTop && isTitle(row)) return { type: 'title', number, text };
    isAtTop = false;
    separator ??= /[,;]/.exec(text)?.[0];
    return row;
  });
  return lines.map((line) =>
    line.type === 'hash' || line.type === 'title' ? { ...line, text: plainText(line.text, separator) } : line,
  );
}
