/** The eight kinds of bubble that can be dealt and matched. */
export const KINDS = [0, 1, 2, 3, 4, 5, 6, 7] as const;

/** One of the eight kinds. */
export type Kind = (typeof KINDS)[number];

/** A bubble of the eight kinds, or a special one, which is never dealt. Only Journey's finales have the last two. */
export type Bubble = Kind | 'wild' | 'bomb' | 'stone' | 'captive' | 'boss';

/** What a place on the grid holds; `null` is empty. */
export type Cell = Bubble | null;

/** A place on the grid, counted from 0: row 0 touches the ceiling, column 0 is the leftmost of its row. */
export interface Place {
  row: number;
  column: number;
}

/** A hexagonal grid. Long and short rows alternate, and a short row is set in by half a cell. */
export interface Grid {
  /** The cells in a long row. */
  width: number;
  /** From the ceiling down. Either a long or a short row may be the first. */
  rows: Cell[][];
}

/** How many rows fit between the ceiling's starting place and the line. */
export const ROWS_ABOVE_LINE = 12;

/** Whether a cell holds a bubble of the eight kinds. */
export function isKind(cell: Cell): cell is Kind {
  return typeof cell === 'number';
}

/** What is at a place; `null` also off the grid. */
export function cellAt(grid: Grid, { row, column }: Place): Cell {
  return grid.rows[row]?.[column] ?? null;
}

/** Fills or empties a place on the grid. */
export function setCell(grid: Grid, { row, column }: Place, cell: Cell): void {
  const cells = grid.rows[row];
  if (cells) cells[column] = cell;
}

/** Whether a row has one cell fewer than the grid's width. */
export function isShortRow(grid: Grid, row: number): boolean {
  return (grid.rows[0]?.length === grid.width) === (row % 2 === 1);
}

/** The up to six places that touch this one. */
export function neighbours(grid: Grid, { row, column }: Place): Place[] {
  const left = isShortRow(grid, row) ? column : column - 1;
  const around: Place[] = [];
  for (let near = Math.max(0, row - 1); near <= row + 1; near++) {
    const length = grid.rows[near]?.length ?? 0;
    const first = near === row ? column - 1 : left;
    const second = near === row ? column + 1 : left + 1;
    if (first >= 0 && first < length) around.push({ row: near, column: first });
    if (second < length) around.push({ row: near, column: second });
  }
  return around;
}

/** Whether a place lies beside such a bubble. */
export function touches(grid: Grid, place: Place, bubble: Bubble): boolean {
  return neighbours(grid, place).some((next) => cellAt(grid, next) === bubble);
}

/** Every place that passes the test, in reading order. */
export function placesWhere(grid: Grid, test: (cell: Cell, place: Place) => boolean): Place[] {
  const places: Place[] = [];
  grid.rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const place = { row, column };
      if (test(cell, place)) places.push(place);
    });
  });
  return places;
}

function indexOf(grid: Grid, { row, column }: Place): number {
  return row * grid.width + column;
}

/** For each index of a place, whether it is one of these. */
function marksAt(grid: Grid, places: readonly Place[]): boolean[] {
  const marks = new Array<boolean>(grid.rows.length * grid.width).fill(false);
  for (const place of places) marks[indexOf(grid, place)] = true;
  return marks;
}

/** The starting places, and all that can be reached from them through cells that pass the test. */
export function flood(grid: Grid, starts: readonly Place[], passes: (cell: Cell) => boolean): Place[] {
  const reached = [...starts];
  const seen = marksAt(grid, starts);
  for (const place of reached) {
    for (const next of neighbours(grid, place)) {
      if (seen[indexOf(grid, next)] || !passes(cellAt(grid, next))) continue;
      seen[indexOf(grid, next)] = true;
      reached.push(next);
    }
  }
  return reached;
}

/** The bubbles that hang on nothing: no chain of bubbles joins them to the ceiling. */
export function looseCells(grid: Grid): Place[] {
  const atCeiling = placesWhere(grid, (cell, { row }) => row === 0 && cell !== null);
  const hanging = marksAt(
    grid,
    flood(grid, atCeiling, (cell) => cell !== null),
  );
  return placesWhere(grid, (cell, place) => cell !== null && !hanging[indexOf(grid, place)]);
}

/** Whether a bubble could rest at a place: it is free, and touches a bubble or the ceiling. */
export function canHold(grid: Grid, place: Place): boolean {
  if (grid.rows[place.row]?.[place.column] !== null) return false;
  return place.row === 0 || neighbours(grid, place).some((next) => cellAt(grid, next) !== null);
}

/** The kinds that are on the grid, in rising order. */
export function kindsOn(grid: Grid): Kind[] {
  return KINDS.filter((kind) => grid.rows.some((cells) => cells.includes(kind)));
}

/** The kinds of the bubbles that hang from the ceiling, in rising order. */
export function hangingKinds(grid: Grid): Kind[] {
  const rest = copyGrid(grid);
  for (const place of looseCells(rest)) setCell(rest, place, null);
  return kindsOn(rest);
}

/** How many rows are in use, from the ceiling down to the lowest bubble. */
export function depthOf(grid: Grid): number {
  return grid.rows.findLastIndex((cells) => cells.some((cell) => cell !== null)) + 1;
}

/** A copy that can be changed freely. */
export function copyGrid({ width, rows }: Grid): Grid {
  return { width, rows: rows.map((cells) => [...cells]) };
}

/** The rows of a grid whose top row is long, cut or filled with empty cells to `count` rows of its width. */
export function fitRows({ width, rows }: Grid, count: number): Cell[][] {
  return Array.from({ length: count }, (_, row) =>
    Array.from({ length: width - (row % 2) }, (_, column) => rows[row]?.[column] ?? null),
  );
}
