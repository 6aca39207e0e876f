// An explosion is drawn only as far as it reaches, so walls cut pieces out of its disc.
import { clamp, type Point } from '#shared/engine/geometry';
import { directionTo, type Wall } from '#shared/games/chain-reaction/modes/puzzles/walls';
import type { Crop } from '../../../../../stage/sprite';
import { WALL_PX } from '../art/layout';

/** A rectangle by its edges, in pixels from the explosion's centre. */
type Box = Crop;

/** What is left of a disc: the angle to turn its picture by, in radians, and the parts of that picture to draw. */
export interface CutDisc {
  turn: number;
  parts: Crop[];
}

/** The distance from a point to the nearest point of a wall. */
export function distanceToWall(point: Point, { from, to }: Wall): number {
  const wallX = to.x - from.x;
  const wallY = to.y - from.y;
  const share = clamp(
    ((point.x - from.x) * wallX + (point.y - from.y) * wallY) / (wallX ** 2 + wallY ** 2),
    0,
    1,
  );
  return Math.sqrt((from.x + share * wallX - point.x) ** 2 + (from.y + share * wallY - point.y) ** 2);
}

function transposed({ left, top, right, bottom }: Box): Box {
  return { left: top, top: left, right: bottom, bottom: right };
}

/** The box that best stands for the wedge behind a level wall, which lies at a height between two x. */
function shadowBehind(y: number, ends: [number, number], radius: number): Box {
  const [left, right] = [Math.min(...ends), Math.max(...ends)];
  const stretchAt = (x: number): number => Math.max(1, radius / Math.hypot(x, y));
  const edgeAt = (x: number): number => (x * (1 + stretchAt(x))) / 2;
  const near = Math.max(0, Math.abs(y) - WALL_PX / 2);
  const far = Math.max(Math.abs(y) + WALL_PX / 2, Math.abs(y) * stretchAt(clamp(0, left, right)) + 1);
  return { left: edgeAt(left), right: edgeAt(right), top: y > 0 ? near : -far, bottom: y > 0 ? far : -near };
}

function without(box: Box, hole: Box): Box[] {
  const [top, bottom] = [Math.max(box.top, hole.top), Math.min(box.bottom, hole.bottom)];
  if (top >= bottom || hole.left >= box.right || hole.right <= box.left) return [box];
  return [
    { ...box, bottom: top },
    { ...box, top: bottom },
    { ...box, top, bottom, right: hole.left },
    { ...box, top, bottom, left: hole.right },
  ].filter((rest) => rest.right - rest.left > 1 && rest.bottom - rest.top > 1);
}

/**
 * Cuts a disc by the walls that it reaches; `undefined` if it reaches none. `halfSide` is half its picture's side.
 * Only walls that are parallel to the nearest, or square to it, can cut it.
 */
export function cutByWalls(
  centre: Point,
  radius: number,
  halfSide: number,
  walls: readonly Wall[],
): CutDisc | undefined {
  const reached = walls.filter((wall) => distanceToWall(centre, wall) < radius);
  const [nearest] = reached.sort((a, b) => distanceToWall(centre, a) - distanceToWall(centre, b));
  if (!nearest) return undefined;
  const axis = directionTo(nearest.from, nearest.to);
  const local = ({ x, y }: Point): Point => ({
    x: (x - centre.x) * axis.x + (y - centre.y) * axis.y,
    y: (y - centre.y) * axis.x - (x - centre.x) * axis.y,
  });
  let boxes: Box[] = [{ left: -halfSide, top: -halfSide, right: halfSide, bottom: halfSide }];
  for (const wall of reached) {
    const [a, b] = [local(wall.from), local(wall.to)];
    const isLevel = Math.abs(a.y - b.y) < 1;
    if (!isLevel && Math.abs(a.x - b.x) >= 1) continue;
    const shadow = isLevel
      ? shadowBehind(a.y, [a.x, b.x], radius)
      : transposed(shadowBehind(a.x, [a.y, b.y], radius));
    boxes = boxes.flatMap((box) => without(box, shadow));
  }
  const share = (pixels: number): number => (pixels + halfSide) / (2 * halfSide);
  return {
    turn: Math.atan2(axis.y, axis.x),
    parts: boxes.map(({ left, top, right, bottom }) => ({
      left: share(left),
      top: share(top),
      right: share(right),
      bottom: share(bottom),
    })),
  };
}
