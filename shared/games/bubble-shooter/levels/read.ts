import { BAD_CHARACTER } from '../../../files/decode';
import { MEGABYTE } from '../../../files/size-limit';
import { MessageError } from '../../../text/errors';
import type { Message } from '../../../text/messages';
import { depthOf, looseCells } from '../board/grid';
import { MAX_LEVELS, MAX_SET_BYTES, whyUnfit, type Level, type LevelSet } from './level';
import { LINE_BREAK, readLines, type Line, type RowLine } from './lines';
import { readRow, remarkAt, type Remark } from './rows';

/** A warning or an error about a level file. */
export interface Problem extends Remark {
  /** All of it in one line for players: `file:line:column: cause`. */
  message: Message;
}

/** A file's levels and warnings, or the first error in it. */
export type Reading = { ok: true; set: LevelSet; warnings: Problem[] } | { ok: false; error: Problem };

/** Why a file beyond {@link MAX_SET_BYTES} is refused. */
export const TOO_LARGE: Message = { id: 'level-file.too-large', megabytes: MAX_SET_BYTES / MEGABYTE };

/** Says why a level is refused. The editor's unfinished work is read with one that refuses none. */
export type LevelCheck = (level: Level) => Message | undefined;

/** The lines of one level, and the `#` lines that belong to it. */
interface Block extends Pick<Level, 'name' | 'comments'> {
  lines: [RowLine, ...RowLine[]];
}

function splitIntoBlocks(lines: readonly Line[]): { blocks: Block[]; endComments: string[] } {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let above: string[] = [];
  for (const [index, line] of lines.entries()) {
    if (line.type === 'blank') open = undefined;
    else if (line.type === 'row' && open) open.lines.push(line);
    else if (line.type === 'row') {
      const name = lines[index - 1]?.type === 'hash' ? above.pop() : undefined;
      open = { name: name ?? '', comments: above.map((text) => ({ row: 0, text })), lines: [line] };
      blocks.push(open);
      above = [];
    } else if (open) open.comments.push({ row: open.lines.length, text: line.text });
    else above.push(line.text);
  }
  return { blocks, endComments: above };
}

function readLevel({ name, comments, lines }: Block, check: LevelCheck): Level | Remark {
  const level: Level = { name, width: lines[0].tokens.length, rows: [], comments };
  for (const line of lines) {
    const row = readRow(line, level, lines[0]);
    if (!Array.isArray(row)) return row;
    level.rows.push(row);
  }
  const why = check(level);
  if (why) return remarkAt(lines[0], 0, why);
  level.rows.length = depthOf(level);
  for (const comment of comments) comment.row = Math.min(comment.row, level.rows.length);
  return level;
}

function warnOfLoose(level: Level, { lines }: Block): Remark[] {
  const loose = looseCells(level);
  const [first] = loose;
  const line = first && lines[first.row];
  if (!line) return [];
  return [remarkAt(line, first.column, { id: 'level-file.loose', others: loose.length - 1 })];
}

/** A nameless level whose first row would be the next short row of the one before may be a stray blank line. */
function warnOfSplit({ name, lines: [first] }: Block, before: Block | undefined): Remark[] {
  if (name || !before || before.lines.length % 2 === 0) return [];
  if (first.tokens.length !== before.lines[0].tokens.length - 1) return [];
  return [remarkAt(first, 0, { id: 'level-file.split' })];
}

/** A remark for each line that has lost a character. It explains an error on that line better than the error does. */
function warnOfBadBytes(text: string): Remark[] {
  if (!text.includes(BAD_CHARACTER) || text.includes('\0')) return [];
  return text.split(LINE_BREAK).flatMap((line, index) => {
    const column = line.indexOf(BAD_CHARACTER) + 1;
    return column > 0 ? { line: index + 1, column, cause: { id: 'cause.not-utf-8' } } : [];
  });
}

/** A second row that is one cell longer than the first shows that the first was meant as a short one. */
function goesOnLong({ lines: [first, second] }: Block): boolean {
  return second?.tokens.length === first.tokens.length + 1;
}

function readSet(text: string, check: LevelCheck): { set: LevelSet; warnings: Remark[] } | Remark {
  const atTop = (cause: Message): Remark => ({ line: 1, column: 1, cause });
  if (text.length > MAX_SET_BYTES) return atTop(TOO_LARGE);
  if (text.includes('\0')) return atTop({ id: 'level-file.not-text' });
  const lines = readLines(text);
  const { blocks, endComments } = splitIntoBlocks(lines);
  if (blocks.length === 0) return atTop({ id: 'level-file.no-level' });
  const surplus = blocks[MAX_LEVELS];
  if (surplus) return remarkAt(surplus.lines[0], 0, { id: 'level-file.too-many-levels', max: MAX_LEVELS });
  const levels: Level[] = [];
  const warnings = lines.flatMap((line): Remark[] =>
    line.type === 'title' ? [{ line: line.number, column: 1, cause: { id: 'level-file.title-line' } }] : [],
  );
  for (const [index, block] of blocks.entries()) {
    const level = readLevel(block, check);
    const split = warnOfSplit(block, blocks[index - 1]);
    if ('cause' in level) return (goesOnLong(block) ? split[0] : undefined) ?? level;
    levels.push(level);
    warnings.push(...split, ...warnOfLoose(level, block));
  }
  return { set: { levels, endComments }, warnings };
}

/** A line's number is not grouped by thousands, so that editors can follow it. */
function spotOf({ line, column, cause }: Remark): { line: string; column: string; cause: Message } {
  return { line: String(line), column: String(column), cause };
}

/** Reads a level file's text. It never throws; `fileName` is only for the messages. */
export function readLevelSet(text: string, fileName: string, check: LevelCheck = whyUnfit): Reading {
  const inFile = (remark: Remark): Problem => ({
    ...remark,
    message: { id: 'level-file.problem-at', file: fileName, ...spotOf(remark) },
  });
  const result = readSet(text, check);
  const badBytes = warnOfBadBytes(text);
  if ('cause' in result)
    return { ok: false, error: inFile(badBytes.find(({ line }) => line === result.line) ?? result) };
  return { ok: true, set: result.set, warnings: [...badBytes.slice(0, 1), ...result.warnings].map(inFile) };
}

/** The levels in a text that came from no file. Throws an error for players if it is unfit. */
export function levelsOf(text: string): Level[] {
  const result = readSet(text, whyUnfit);
  if ('cause' in result) throw new MessageError({ id: 'level-file.problem-in-set', ...spotOf(result) });
  return result.set.levels;
}
