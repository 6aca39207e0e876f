import { depthOf, fitRows, isKind } from '../grid';
import { symbolOf, whyUnfit, type Level, type LevelSet } from './level';

const WIDTH_CELLS = 8;
const ROWS = 10;

/** A set as Frozen Bubble's own file, or the first level, counted from 1, that does not fit and why. */
export type FrozenBubbleExport = { ok: true; text: string } | { ok: false; level: number; reason: string };

function whyNotFrozenBubble(level: Level): string | undefined {
  if (level.width !== WIDTH_CELLS) {
    return `It is ${level.width} wide, and Frozen Bubble's levels are ${WIDTH_CELLS} wide.`;
  }
  if (depthOf(level) > ROWS) return `It has ${depthOf(level)} rows, and Frozen Bubble allows ${ROWS}.`;
  if (level.rows.flat().some((cell) => cell !== null && !isKind(cell))) {
    return 'It has special cells, and Frozen Bubble has none.';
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
    if (why) return { ok: false, level: index + 1, reason: `Level ${index + 1} does not fit. ${why}` };
  }
  return { ok: true, text: levels.map(printPadded).join('\n') };
}
