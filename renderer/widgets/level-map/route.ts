import type { Point } from '#shared/engine/geometry';

/** The room that a stop needs, with some path on either side, in ems of text. */
const STOP_WIDTH_EM = 9.2;

/** More would crowd the scenery out. */
const MOST_COLUMNS = 5;

/** How far a stop lies above or below the middle of its cell, in cells. The arrow keys still see a straight row. */
const SWAY = 0.09;

/** How far the path runs on level beyond a stop before it bends, in cells. */
const BEND = { along: 0.5, turn: 0.56 };

/** How far the path runs past the grid, in cells: enough to pass any heading. The scene cuts it off. */
const OVERRUN = 4;

/** Where a stop lies. Its point is in cells, from the top left corner of the grid. */
export interface Spot extends Point {
  column: number;
  row: number;
  /** 1 where the path runs to the right, and -1 where it runs back. */
  heading: number;
}

/** A path that winds to and fro down a grid, from the middle of its top edge to the middle of its bottom edge. */
export interface Route {
  columns: number;
  rows: number;
  /** SVG paths in cells, which join end to end: one to each stop, and one from the last. */
  legs: string[];
}

/** The most stops that fit side by side in a width. */
export function columnsIn(widthEm: number): number {
  return Math.max(1, Math.min(MOST_COLUMNS, Math.floor(widthEm / STOP_WIDTH_EM)));
}

/** Where the path's stop with an index, from 0, lies in a grid. */
export function spotAt(index: number, columns: number): Spot {
  const row = Math.floor(index / columns);
  const heading = row % 2 === 0 ? 1 : -1;
  const column = heading > 0 ? index % columns : columns - 1 - (index % columns);
  const sway = columns === 1 ? 0 : column % 2 === 0 ? SWAY : -SWAY;
  return { column, row, heading, x: column + 0.5, y: row + 0.5 + sway };
}

function legBetween(from: Spot, to: Spot): string {
  const bend = from.row === to.row ? BEND.along : BEND.turn;
  return `M${from.x} ${from.y}C${from.x + bend * from.heading} ${from.y} ${to.x - bend * to.heading} ${to.y} ${to.x} ${to.y}`;
}

/** From the middle of the top edge, round behind the first stop. */
function legIn(middle: number, to: Spot): string {
  const turn = (middle + to.x) / 2;
  return `M${middle} ${-OVERRUN}V-0.35Q${middle} -0.06 ${turn} -0.06Q${to.x} -0.06 ${to.x} ${to.y}`;
}

function legOut(from: Spot, middle: number, bottom: number): string {
  const turn = (middle + from.x) / 2;
  const y = bottom + 0.1;
  return `M${from.x} ${from.y}Q${from.x} ${y} ${turn} ${y}Q${middle} ${y} ${middle} ${y + 0.2}v${OVERRUN}`;
}

/** Lays stops out in as few rows as the columns allow, and as evenly. */
export function planRoute(stops: number, mostColumns: number): Route {
  const rows = Math.ceil(stops / mostColumns);
  const columns = Math.ceil(stops / rows);
  const spot = (index: number): Spot => spotAt(index, columns);
  const between = Array.from({ length: stops - 1 }, (_, index) => legBetween(spot(index), spot(index + 1)));
  return {
    columns,
    rows,
    legs: [legIn(columns / 2, spot(0)), ...between, legOut(spot(stops - 1), columns / 2, rows)],
  };
}
