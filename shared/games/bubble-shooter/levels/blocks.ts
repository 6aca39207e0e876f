// Which lines make up each level, and where a blank line may be missing or too many.
import { MIN_WIDTH, type Level } from './level';
import type { Line, RowLine, TextLine } from './lines';
import { remarkAt, type Remark } from './rows';

/** The lines of one level, and the `#` lines that belong to it. */
export interface Block extends Pick<Level, 'name' | 'comments'> {
  lines: [RowLine, ...RowLine[]];
  /** The `#` lines below its first row, each with the number of rows above it. */
  inner: (TextLine & { row: number })[];
}

function addRow(block: Block, { comment }: RowLine): void {
  if (comment !== undefined) block.comments.push({ row: block.lines.length, text: comment, isInline: true });
}

/** Groups a file's lines. A title ends the level above it, and names one just below it as a `#` line does. */
export function splitIntoBlocks(lines: readonly Line[]): { blocks: Block[]; endComments: string[] } {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let above: TextLine[] = [];
  for (const line of lines) {
    if (line.type === 'blank' || line.type === 'title') open = undefined;
    if (line.type === 'row') {
      if (open) {
        open.lines.push(line);
      } else {
        const name = above.at(-1)?.number === line.number - 1 ? above.pop()?.text : undefined;
        open = {
          name: name ?? '',
          comments: above.map(({ text }) => ({ row: 0, text })),
          lines: [line],
          inner: [],
        };
        blocks.push(open);
        above = [];
      }
      addRow(open, line);
    } else if (line.type !== 'blank' && open) {
      open.comments.push({ row: open.lines.length, text: line.text });
      open.inner.push({ ...line, row: open.lines.length });
    } else if (line.type !== 'blank') {
      above.push(line);
    }
  }
  return { blocks, endComments: above.map(({ text }) => text) };
}

/** A nameless level whose first row would be the next short row of the one before may be a stray blank line. */
export function warnOfSplit({ name, lines: [first] }: Block, before: Block | undefined): Remark[] {
  if (name || !before || before.lines.length % 2 === 0) return [];
  if (first.tokens.length !== before.lines[0].tokens.length - 1) return [];
  return [remarkAt(first, 0, { id: 'level-file.split' })];
}

/** A `#` line within a level may be the name of another, if it is no sentence and the rows below it would make one. */
export function warnOfJoin({ name, lines, inner }: Block): Remark[] {
  return inner.flatMap(({ number, row, text }): Remark[] => {
    const below = lines[row];
    if (below?.number !== number + 1 || text.endsWith('.')) return [];
    // A short row can begin a level only if no long one follows it.
    const isLastAndFlush = row === lines.length - 1 && !/^\s/.test(below.text);
    const couldBegin = row % 2 === 0 || (name !== '' && isLastAndFlush && below.tokens.length >= MIN_WIDTH);
    return couldBegin ? [{ line: number, column: 1, cause: { id: 'level-file.joined' } }] : [];
  });
}

/** A second row that is one cell longer than the first shows that the first was meant as a short one. */
export function goesOnLong({ lines: [first, second] }: Block): boolean {
  return second?.tokens.length === first.tokens.length + 1;
}
