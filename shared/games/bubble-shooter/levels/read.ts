import { clamp } from '../../../engine/geometry';
import { BAD_CHARACTER } from '../../../files/decode';
import { MessageError } from '../../../text/errors';
import type { Message } from '../../../text/messages';
import { depthOf, fitRows, looseCells, ROWS_ABOVE_LINE } from '../board/grid';
import { goesOnLong, splitIntoBlocks, warnOfJoin, warnOfSplit, type Block } from './blocks';
import { isBlank, MAX_LEVELS, MAX_WIDTH, MIN_WIDTH, whyUnfit, type Level, type LevelSet } from './level';
import { cellOf, LINE_BREAK, looksLikeRow, readLines, type Line } from './lines';
import { readRow, remarkAt, type Remark } from './rows';

/** How the documents of word processors and browsers begin. Those that are not text at all have a NUL. */
const FORMATTED = /^\s*(\{\\rtf|%PDF-|<!doctype|<html|<\?xml)/i;

/** Why a level cannot be played. `level` is its place in the file, from 1. */
export interface Fault extends Remark {
  level: number;
}

/** All that a text holds. Its set has every level, the blank and the faulty too, so that printing it loses nothing. */
export interface Reading {
  set: LevelSet;
  faults: Fault[];
  warnings: Remark[];
  /** Whether any line is mostly cells. If none is, the text is no level set with mistakes, but something else. */
  hasRows: boolean;
}

/** A level whose lines have a mistake. It keeps them, and has the cells that fit on a board. */
function unreadLevel({ name, comments, lines, inner }: Block, texts: readonly string[]): Level {
  const width = clamp(lines[0].tokens.length, MIN_WIDTH, MAX_WIDTH);
  const rows = lines
    .slice(0, ROWS_ABOVE_LINE)
    .map(({ tokens }) => tokens.slice(0, width).map(({ text }) => cellOf(text) ?? null));
  const last = Math.max(lines.at(-1)?.number ?? 0, inner.at(-1)?.number ?? 0);
  return {
    name,
    width,
    rows: fitRows({ width, rows }, rows.length),
    comments: comments.filter(({ row }) => row === 0),
    unread: texts.slice(lines[0].number - 1, last).join('\n'),
  };
}

function readLevel({ name, comments, lines }: Block): Level | Remark {
  const level: Level = { name, width: lines[0].tokens.length, rows: [], comments };
  for (const line of lines) {
    const row = readRow(line, level, lines[0]);
    if (!Array.isArray(row)) return row;
    level.rows.push(row);
  }
  level.rows.length = depthOf(level);
  const kept = Math.max(1, level.rows.length);
  return {
    ...level,
    comments: comments.map((each) => (each.row > kept ? { row: kept, text: each.text } : each)),
  };
}

function warnOfLoose(level: Level, { lines }: Block): Remark[] {
  const loose = looseCells(level);
  const [first] = loose;
  const line = first && lines[first.row];
  if (!line) return [];
  return [remarkAt(line, first.column, { id: 'level-file.loose', others: loose.length - 1 })];
}

/** A remark for each line that has lost a character, by its number. It explains an error there better than the error does. */
function warnOfBadBytes(texts: readonly string[]): Map<number, Remark> {
  const remarks = texts.flatMap((text, index): Remark[] => {
    const column = text.indexOf(BAD_CHARACTER) + 1;
    return column > 0 ? [{ line: index + 1, column, cause: { id: 'cause.not-utf-8' } }] : [];
  });
  return new Map(remarks.map((remark) => [remark.line, remark]));
}

function warnOfTitles(lines: readonly Line[]): Remark[] {
  return lines.flatMap((line, index): Remark[] => {
    const id = lines[index + 1]?.type === 'row' ? 'level-file.title-name' : 'level-file.title-line';
    return line.type === 'title' ? [{ line: line.number, column: 1, cause: { id } }] : [];
  });
}

function readBlock(
  block: Block,
  before: Block | undefined,
  texts: readonly string[],
): { level: Level; fault?: Remark; warnings: Remark[] } {
  const level = readLevel(block);
  const split = warnOfSplit(block, before);
  if ('cause' in level)
    return {
      level: unreadLevel(block, texts),
      fault: (goesOnLong(block) ? split[0] : undefined) ?? level,
      warnings: [],
    };
  if (isBlank(level))
    return { level, warnings: [remarkAt(block.lines[0], 0, { id: 'level-file.blank-level' })] };
  const why = whyUnfit(level);
  if (why) return { level, fault: remarkAt(block.lines[0], 0, why), warnings: [] };
  return { level, warnings: [...split, ...warnOfJoin(block), ...warnOfLoose(level, block)] };
}

/** Reads a level file's text, or says why it has no levels at all. It never throws. */
export function readLevelSet(text: string): Reading | Remark {
  const atTop = (cause: Message): Remark => ({ line: 1, column: 1, cause });
  if (text.includes('\0')) return atTop({ id: 'level-file.not-text' });
  if (FORMATTED.test(text)) return atTop({ id: 'level-file.formatted' });
  const texts = text.split(LINE_BREAK);
  const lines = readLines(texts);
  const badBytes = warnOfBadBytes(texts);
  const [firstBadByte] = badBytes.values();
  const { blocks, endComments } = splitIntoBlocks(lines);
  if (blocks.length === 0) return atTop({ id: 'level-file.no-level' });
  const surplus = blocks[MAX_LEVELS];
  if (surplus) return remarkAt(surplus.lines[0], 0, { id: 'level-file.too-many-levels', max: MAX_LEVELS });
  const read = blocks.map((block, index) => readBlock(block, blocks[index - 1], texts));
  return {
    set: { levels: read.map(({ level }) => level), endComments },
    faults: read.flatMap(({ fault }, index) =>
      fault ? { ...(badBytes.get(fault.line) ?? fault), level: index + 1 } : [],
    ),
    warnings: [
      ...(firstBadByte ? [firstBadByte] : []),
      ...[...warnOfTitles(lines), ...read.flatMap(({ warnings }) => warnings)].sort(
        (a, b) => a.line - b.line,
      ),
    ],
    hasRows: blocks.some((block) => block.lines.some(looksLikeRow)),
  };
}

/** The levels of a reading that can be played. */
export function playableIn({ set, faults }: Reading): Level[] {
  const faulty = new Set(faults.map(({ level }) => level));
  return set.levels.filter((level, index) => !faulty.has(index + 1) && !isBlank(level));
}

/** Why none of a reading's levels can be played, if that is so. */
export function whyUnplayable(reading: Reading): Remark | undefined {
  if (playableIn(reading).length > 0) return undefined;
  const blank = reading.warnings.find(({ cause }) => cause.id === 'level-file.blank-level');
  return reading.faults[0] ?? { line: 1, column: 1, ...blank, cause: { id: 'level.empty' } };
}

/** A remark as the values of a message. A line's number is not grouped by thousands, so that editors can follow it. */
export function spotOf({ line, column, cause }: Remark): { line: string; column: string; cause: Message } {
  return { line: String(line), column: String(column), cause };
}

/** The levels in a text that came from no file. Throws an error for players if any of it is unfit. */
export function levelsOf(text: string): Level[] {
  const refusal = (remark: Remark): Error =>
    new MessageError({ id: 'level-file.problem-in-set', ...spotOf(remark) });
  const reading = readLevelSet(text);
  if ('cause' in reading) throw refusal(reading);
  const fault = reading.faults[0] ?? whyUnplayable(reading);
  if (fault) throw refusal(fault);
  return playableIn(reading);
}
