import { depthOf, fitRows } from '../board/grid';
import { oneLine, symbolOf, type Level, type LevelSet } from './level';

function hashLine(text: string): string {
  return `${`# ${oneLine(text)}`.trimEnd()}\n`;
}

/** One level in canonical form. */
export function printLevel(level: Level): string {
  // A level with no bubbles keeps one row, so that reading it back reports it and does not drop it.
  const rows = fitRows(level, Math.max(1, depthOf(level)));
  const commentsAt = (index: number): string =>
    level.comments
      .filter(({ row }) => Math.min(row, rows.length) === index)
      .map(({ text }) => hashLine(text))
      .join('');
  const above = commentsAt(0);
  const name = oneLine(level.name);
  const lines = rows.map(
    (cells, row) => `${' '.repeat(row % 2)}${cells.map(symbolOf).join(' ')}\n${commentsAt(row + 1)}`,
  );
  return [above && `${above}\n`, name && hashLine(name), ...lines].join('');
}

/** A level set in canonical form. Reading it back gives the same set. */
export function printLevelSet({ levels, endComments }: LevelSet): string {
  return [...levels.map(printLevel), endComments.map(hashLine).join('')].filter(Boolean).join('\n');
}
