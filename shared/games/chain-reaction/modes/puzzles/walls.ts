import type { Point } from '../../../../engine/geometry';

/** A straight wall. To the rules it has no thickness. */
export interface Wall {
  from: Point;
  to: Point;
}

/** Where a line meets a wall. */
export interface Meeting {
  wall: Wall;
  /** How far along the line, as a share of its length. */
  share: number;
}

/** The distance between two points. */
export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The step of length 1 from one point toward another. */
export function directionTo(from: Point, to: Point): Point {
  const length = distance(from, to);
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The point so many steps from another. */
export function movedBy({ x, y }: Point, step: Point, steps: number): Point {
  return { x: x + step.x * steps, y: y + step.y * steps };
}

/** The first wall on the straight line between two points, if there is one. */
export function firstWallBetween(walls: readonly Wall[], from: Point, to: Point): Meeting | undefined {
  const [lineX, lineY] = [to.x - from.x, to.y - from.y];
  let first: Meeting | undefined;
  for (const wall of walls) {
    const [wallX, wallY] = [wall.to.x - wall.from.x, wall.to.y - wall.from.y];
    const [gapX, gapY] = [wall.from.x - from.x, wall.from.y - from.y];
    // For parallel lines this is 0, and both shares then fail every comparison or lie far out of range.
    const cross = lineX * wallY - lineY * wallX;
    const share = (gapX * wallY - gapY * wallX) / cross;
    const alongWall = (gapX * lineY - gapY * lineX) / cross;
    if (share >= 0 && share <= (first?.share ?? 1) && alongWall >= 0 && alongWall <= 1)
      first = { wall, share };
  }
  return first;
}

/** The heading of a ball after a wall has turned it. */
export function reflect(heading: Point, { from, to }: Wall): Point {
  const along = directionTo(from, to);
  const twice = 2 * (heading.x * along.x + heading.y * along.y);
  return { x: twice * along.x - heading.x, y: twice * along.y - heading.y };
}
