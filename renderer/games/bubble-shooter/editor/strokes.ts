// Which cells a stroke of the pointer, or of a key, paints.
import type { Point } from '#shared/engine/geometry';
import { DIAMETER, ROW_HEIGHT } from '#shared/games/bubble-shooter/board/board';
import {
  cellAt,
  depthOf,
  fitRows,
  flood,
  ROWS_ABOVE_LINE,
  type Grid,
  type Place,
} from '#shared/games/bubble-shooter/board/grid';

/** The distance between two rows, in cells. */
const ROW_PITCH = ROW_HEIGHT / DIAMETER;

/** How far apart the points lie at which a line is tried, in cells. */
const LINE_STEP = 0.1;

/** A level as the editor shows it: with every row down to the line. */
export function shownGrid(level: Grid): Grid {
  return { width: level.width, rows: fitRows(level, ROWS_ABOVE_LINE) };
}

/** The cell whose middle is nearest to a point, if the board has it. */
function placeAt(grid: Grid, { x, y }: Point): Place | undefined {
  const nearestIn = (row: number): { place: Place; distance: number } => {
    const indent = Math.abs(row % 2) / 2;
    // Adding 0 turns −0 into 0.
    const column = Math.round(x - indent) + 0;
    return { place: { row, column }, distance: Math.hypot(x - indent - column, y - row * ROW_PITCH) };
  };
  const upper = Math.floor(y / ROW_PITCH);
  const [above, below] = [nearestIn(upper), nearestIn(upper + 1)];
  const { place } = above.distance <= below.distance ? above : below;
  return grid.rows[place.row]?.[place.column] === undefined ? undefined : place;
}

/** The cells that a straight line passes through. Its ends are in cells, from the middle of the first. */
export function placesAlong(level: Grid, from: Point, to: Point): Place[] {
  const grid = shownGrid(level);
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / LINE_STEP));
  const places = Array.from({ length: steps + 1 }, (_, step) =>
    placeAt(grid, {
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    }),
  ).filter((place) => place !== undefined);
  return places.filter(
    ({ row, column }, index) => places[index - 1]?.row !== row || places[index - 1]?.column !== column,
  );
}

/** The cell that lies as far from the other wall. */
export function mirrored({ width }: Grid, { row, column }: Place): Place {
  return { row, column: width - 1 - (row % 2) - column };
}

/** A cell and all like it that join it. Empty ones count only as far down as it, or as the lowest bubble. */
export function regionAt(level: Grid, place: Place): Place[] {
  const grid = { width: level.width, rows: fitRows(level, Math.max(place.row + 1, depthOf(level))) };
  const cell = cellAt(grid, place);
  return flood(grid, [place], (other) => other === cell);
}
