import type { Point } from '../../../engine/geometry';
import { depthOf, fitRows, isShortRow, ROWS_ABOVE_LINE, type Grid, type Place } from './grid';

/** The field's size, in pixels. */
export const FIELD = { width: 800, height: 600 };

/** A bubble's diameter at every width, in pixels. */
export const DIAMETER = 36;

/** A bubble's radius, in pixels. */
export const RADIUS = DIAMETER / 2;

/** The distance between the centres of two rows, in pixels. */
export const ROW_HEIGHT = RADIUS * Math.sqrt(3);

/** Where the ceiling's underside starts, in pixels. */
export const CEILING_START_Y = 52;

/** The line, in pixels: the bottom of the last row that is safe. */
export const LINE_Y = CEILING_START_Y + DIAMETER + (ROWS_ABOVE_LINE - 1) * ROW_HEIGHT;

/** The centre of the loaded bubble, from which a shot starts, in pixels. Its x is the board's `centreX`. */
export const LAUNCHER_Y = 516;

/** The middle of a board that has the field to itself, in pixels. */
export const FIELD_CENTRE_X = FIELD.width / 2;

/** A shot can rest one row past the line, and a new row can then push it one further. */
const STORED_ROWS = ROWS_ABOVE_LINE + 2;

/** A grid in its place on the field. Its `rows` include empty ones, down past the line. */
export interface Board extends Grid {
  /** The middle between its walls, in pixels. */
  centreX: number;
  /** How many rows the ceiling has come down. */
  drops: number;
}

/** A board that starts with these bubbles, whose top row is a long one. */
export function createBoard(grid: Grid, centreX = FIELD_CENTRE_X): Board {
  return { width: grid.width, rows: fitRows(grid, STORED_ROWS), centreX, drops: 0 };
}

/** The left wall, in pixels. */
export function boardLeft(board: Board): number {
  return board.centreX - board.width * RADIUS;
}

/** The right wall, in pixels. */
export function boardRight(board: Board): number {
  return board.centreX + board.width * RADIUS;
}

/** The ceiling's underside, in pixels. */
export function ceilingY(board: Board): number {
  return CEILING_START_Y + board.drops * ROW_HEIGHT;
}

/** The x of a cell's centre, in pixels. */
export function cellX(board: Board, row: number, column: number): number {
  return boardLeft(board) + (isShortRow(board, row) ? DIAMETER : RADIUS) + column * DIAMETER;
}

/** The y of the centres in a row, in pixels. */
export function cellY(board: Board, row: number): number {
  return ceilingY(board) + RADIUS + row * ROW_HEIGHT;
}

/** A cell's centre on the field. */
export function cellCentre(board: Board, { row, column }: Place): Point {
  return { x: cellX(board, row, column), y: cellY(board, row) };
}

/** How many rows there are between the ceiling and the line. */
export function rowsLeft(board: Board): number {
  return ROWS_ABOVE_LINE - board.drops;
}

/** Whether there is no room: a bubble lies past the line. */
export function isPastLine(board: Board): boolean {
  return depthOf(board) > rowsLeft(board);
}
