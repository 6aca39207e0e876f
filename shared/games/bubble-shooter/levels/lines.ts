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
  /** Up to any `#`. */
  text: string;
  /** One for each cell, good or bad. */
  tokens: Token[];
  /** What follows a `#`. */
  comment?: string;
}

/** A line of a level file. A `hash` line is a name or a comment; a `title` is one that lacks its `#`. */
export type Line = RowLine | { type: 'blank' } | TextLine;

/** A line of words. */
export interface TextLine {
  type: 'hash' | 'title';
  number: number;
  text: string;
}

const ALL_CELLS: Cell[] = [...KINDS, 'wild', 'bomb', 'stone', null];
const CELLS_BY_SYMBOL = new Map(ALL_CELLS.map((cell) => [symbolOf(cell), cell]));

/** CR CR LF is what a CRLF file becomes when a tool converts it a second time. */
export const LINE_BREAK = /\r{0,2}\n|[\r\u0085\u2028\u2029]/;

/** Anything but white space, a zero-width space, or a spreadsheet's separators and quotes. */
const TOKEN = /[^\s\u200b,;"']+/g;
const DASH = /^[\p{Pd}\u2212]$/u;
const HASH_LINE = /^[\s"',;]*#/;
const COMMENT_START = /"?#/;

/** A level's number alone, as `2` or `12.`. */
const NUMBER_LINE = /^\s*\d{1,4}[.):]?\s*$/;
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

/** Whether a line is as long as a row and mostly cells, and so a row, if perhaps one with a mistake. */
export function looksLikeRow({ tokens }: RowLine): boolean {
  const cells = tokens.filter((token) => cellOf(token.text) !== undefined).length;
  return tokens.length >= MIN_WIDTH && cells > tokens.length / 2;
}

/** A title has a word in it, or is a short label such as `2.` or `L2`. Within a level, a row of the right length is none. */
function isTitle(line: RowLine, above: Line | undefined): boolean {
  const { text, tokens } = line;
  if (looksLikeRow(line)) return false;
  const hasWord = tokens.some((token) => cellOf(token.text) === undefined) && /\p{L}{2}/u.test(text);
  if (above?.type === 'row') return hasWord && Math.abs(tokens.length - above.tokens.length) !== 1;
  const hasLetter = tokens.some((token) => cellOf(token.text) === undefined && /\p{L}/u.test(token.text));
  return hasWord || NUMBER_LINE.test(text) || (hasLetter && tokens.length < MIN_WIDTH - 1);
}

function rowLine(whole: string, number: number): RowLine {
  const end = whole.search(COMMENT_START);
  const text = end < 0 ? whole : whole.slice(0, end);
  return {
    type: 'row',
    number,
    text,
    tokens: tokensOf(text),
    ...(end >= 0 && { comment: whole.slice(end) }),
  };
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
export function readLines(texts: readonly string[]): Line[] {
  let separator: string | undefined;
  /** The last line that was no comment. */
  let above: Line | undefined;
  const lines = texts.map((text, index): Line => {
    const number = index + 1;
    const row = HASH_LINE.test(text) ? undefined : rowLine(text, number);
    if (!row || (row.tokens.length === 0 && row.comment !== undefined)) return { type: 'hash', number, text };
    if (row.tokens.length === 0) return (above = { type: 'blank' });
    if (isTitle(row, above)) return (above = { type: 'title', number, text });
    separator ??= /[,;]/.exec(row.text)?.[0];
    return (above = row);
  });
  return lines.map((line) => {
    if (line.type === 'blank') return line;
    if (line.type !== 'row') return { ...line, text: plainText(line.text, separator) };
    return line.comment === undefined ? line : { ...line, comment: plainText(line.comment, separator) };
  });
}
