// Makes a day's boards: a pattern of colours inside an outline, the same to the left and to the right.
import { pick, shuffled, type Random } from '../../../../engine/random';
import { fitRows, KINDS, type Cell, type Grid } from '../../board/grid';
import type { BoardTwist } from './twists';

/** The rows of the deepest board. */
const DEPTH = 7;

/** Which band a cell lies in, by its distance from the middle in half cells, and its row. */
type Pattern = (across: number, row: number) => number;

const PATTERNS: readonly Pattern[] = [
  // Chevrons that point down, and up.
  (across, row) => (across + row) / 4,
  (across, row) => (across - row + 2 * DEPTH) / 4,
  // Diamonds, one inside the other.
  (across, row) => (across + Math.abs(row - 3)) / 4,
  // Arches about the middle of the ceiling.
  (across, row) => Math.max((across + row) / 2, row) / 1.5,
  // Blocks.
  (across, row) => Math.floor((across + 2) / 5) + 2 * Math.floor(row / 2),
  // A quilt of slanted patches.
  (across, row) => Math.floor((across + row) / 6) + 2 * Math.floor((across - row + 2 * DEPTH) / 6),
  // Waves.
  (across, row) => (row + Math.abs((across % 8) - 4) / 2) / 2 + Math.floor(across / 8),
];

/** How many rows hang at a distance from the middle, which is 1 at the walls. */
const OUTLINES: readonly ((share: number) => number)[] = [
  // A point, an arch, a curtain, two pendants, and three.
  (share) => DEPTH + 0.5 - 4 * share,
  (share) => 3.5 + 4 * share,
  () => DEPTH - 2,
  (share) => DEPTH + 0.5 - 8 * Math.abs(share - 0.5),
  (share) => 3.5 + 8 * Math.abs(share - 0.5),
];

/** Draws a board. */
export function drawBoard(random: Random, { width, kinds, stud }: BoardTwist): Grid {
  const [pattern, outline] = [pick(random, PATTERNS), pick(random, OUTLINES)];
  const palette = shuffled(random, KINDS).slice(0, kinds);
  const [studRow, studGap] = [pick(random, [1, 2]), pick(random, [6, 8])];

  function cellAt(across: number, row: number): Cell {
    if (row >= outline(across / (width - 1))) return null;
    const isStud = row % 3 === studRow && (across + (row > 3 ? studGap / 2 : 0)) % studGap < 2;
    return stud !== undefined && isStud ? stud : (palette[Math.floor(pattern(across, row)) % kinds] ?? null);
  }

  const rows = fitRows({ width, rows: [] }, DEPTH).map((cells, row) =>
    cells.map((_, column) => cellAt(Math.abs(2 * column - (cells.length - 1)), row)),
  );
  return { width, rows };
}
