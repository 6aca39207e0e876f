import { clamp, cosine, sine, type Point } from '../../../engine/geometry';
import { TICK_SECONDS } from '../../../engine/time';
import { boardLeft, boardRight, cellX, cellY, DIAMETER, LAUNCHER_Y, RADIUS, ROW_HEIGHT } from './board';
import type { Board } from './board';
import { canHold, type Place } from './grid';

/** How far a launcher turns either way, in tenths of a degree. */
export const MAX_AIM_TENTHS = 840;

/** How far a shot flies in one tick, in pixels: 22 diameters a second. */
export const SHOT_PIXELS_PER_TICK = 22 * DIAMETER * TICK_SECONDS;

/** How much of the path the guide shows without the assist, in pixels. */
export const GUIDE_PIXELS = 6 * DIAMETER;

/** A shot stops this near another bubble's centre, in pixels. Under a diameter, so it slips through tight gaps. */
const STOP_PIXELS = 0.82 * DIAMETER;

/** A corner of a path. */
export interface PathPoint extends Point {
  /** How far along the path it lies, in pixels. */
  distance: number;
}

/** Where a shot's centre goes. */
export interface Path {
  /** The launcher, each bounce, and the point where the shot stops. */
  points: PathPoint[];
  /** In pixels. */
  length: number;
  /** The cell that the shot then takes. */
  cell: Place;
}

/** The nearest angle to which a launcher can turn, in tenths of a degree. */
export function clampAim(angle: number): number {
  return clamp(angle, -MAX_AIM_TENTHS, MAX_AIM_TENTHS);
}

/** How far a shot gets along a straight line before a bubble stops it: from `passed` to `limit`, in pixels. */
function distanceToBubble(board: Board, from: Point, heading: Point, passed: number, limit: number): number {
  let nearest = limit;
  for (let row = board.rows.length - 1; row >= 0; row--) {
    const cells = board.rows[row] ?? [];
    const dy = cellY(board, row) - from.y;
    if (dy > STOP_PIXELS) continue;
    if (dy < heading.y * nearest - STOP_PIXELS) break;
    const firstX = cellX(board, row, 0);
    for (let column = 0; column < cells.length; column++) {
      if (cells[column] === null) continue;
      const dx = firstX + column * DIAMETER - from.x;
      const along = dx * heading.x + dy * heading.y;
      const across = dx * heading.y - dy * heading.x;
      if (along <= passed || Math.abs(across) > STOP_PIXELS) continue;
      nearest = Math.min(nearest, along - Math.sqrt(STOP_PIXELS * STOP_PIXELS - across * across));
    }
  }
  return Math.min(limit, Math.max(passed, nearest));
}

/**
 * The nearest free cell that touches a bubble or the ceiling. It is one of the four around the stop, unless other
 * bubbles have come down on the shot: then the search widens by `spread` cells.
 */
function restingPlace(board: Board, stop: Point, spread = 0): Place {
  const rowAbove = Math.max(0, Math.floor((stop.y - cellY(board, 0)) / ROW_HEIGHT));
  let best: Place | undefined;
  let bestSquare = Infinity;
  for (let row = rowAbove - spread; row <= rowAbove + 1 + spread; row++) {
    const columnLeft = Math.floor((stop.x - cellX(board, row, 0)) / DIAMETER);
    for (let column = columnLeft - spread; column <= columnLeft + 1 + spread; column++) {
      const dx = cellX(board, row, column) - stop.x;
      const dy = cellY(board, row) - stop.y;
      const square = dx * dx + dy * dy;
      if (square >= bestSquare || !canHold(board, { row, column })) continue;
      best = { row, column };
      bestSquare = square;
    }
  }
  return best ?? restingPlace(board, stop, spread + 1);
}

/**
 * The path of a shot at an angle in tenths of a degree. It serves the shot, the guide and the bot alike. Nothing stops
 * it in the pixels that it has `flown` already.
 */
export function tracePath(board: Board, angle: number, launcherX = board.centreX, flown = 0): Path {
  const degrees = clampAim(angle) / 10;
  const heading = { x: sine(degrees), y: -cosine(degrees) };
  let from = { x: launcherX, y: LAUNCHER_Y, distance: 0 };
  const points = [from];
  for (;;) {
    const wallX = heading.x < 0 ? boardLeft(board) + RADIUS : boardRight(board) - RADIUS;
    const toWall = heading.x === 0 ? Infinity : (wallX - from.x) / heading.x;
    const toCeiling = (cellY(board, 0) - from.y) / heading.y;
    const passed = Math.max(0, flown - from.distance);
    const run = distanceToBubble(board, from, heading, passed, Math.min(toWall, toCeiling));
    from = { x: from.x + heading.x * run, y: from.y + heading.y * run, distance: from.distance + run };
    points.push(from);
    if (run < toWall) return { points, length: from.distance, cell: restingPlace(board, from) };
    heading.x = -heading.x;
  }
}

/** Writes into `out`, and returns, the point so many pixels along a path; beyond either end, that end. */
export function pointAlong(path: Path, pixels: number, out: Point): Point {
  let from: PathPoint | undefined;
  for (const to of path.points) {
    const share = from ? clamp((pixels - from.distance) / (to.distance - from.distance), 0, 1) : 1;
    from ??= to;
    out.x = from.x + (to.x - from.x) * share;
    out.y = from.y + (to.y - from.y) * share;
    if (share < 1) break;
    from = to;
  }
  return out;
}
