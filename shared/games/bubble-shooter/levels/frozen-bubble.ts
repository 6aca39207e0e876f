import type { Message } from '../../../text/messages';
import { depthOf, fitRows, isKind } from '../board/grid';
import { symbolOf, whyUnfit, type Level, type LevelSet } from './level';

const WIDTH_CELLS = 8;
const ROWS = 10;

/** A set as Frozen Bubble's own file, or the first level, counted from 1, that does not fit and why. */
export type FrozenBubbleExport = { ok: true; text: string } | { ok: false; level: number; reason: Message };

function whyNotFrozenBubble(level: Level): Message | undefined {
  if (level.width !== WIDTH_CELLS) {
    return { id: 'frozen-bubble.wrong-width', width: level.width, wanted: WIDTH_CELLS };
  }
  if (depthOf(level) > ROWS) return { id: 'frozen-bubble.too-deep', rows: depthOf(level), max: ROWS };
  if (level.rows.flat().some((cell) => cell !== null && !isKind(cell))) {
    return { id: 'frozen-bubble.special-cells' };
  }
  return whyUnfit(level);
}

function printPadded(level: Level): string {
  return fitRows(level, ROWS)
    .map((cells, row) => `${'  '.repeat(row % 2)}${cells.map(symbolOf).join('   ')}\n`)
    .join('');
}

/** Writes a set in Frozen Bubble's format: each level padded to 10 rows, with no `#` lines. */
export function exportFrozenBubble({ levels }: LevelSet): FrozenBubbleExport {
  for (const [index, level] of levels.entries()) {
    const why = whyNotFrozenBubble(level);
    if (why)
      return {
        ok: false,
        level: index + 1,
        reason: { id: 'frozen-bubble.does-not-fit', level: index + 1, cause: why },
      };
  }
  return { ok: true, text: levels.map(printPadded).join('\n') };
}
