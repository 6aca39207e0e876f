import { directionAt, type Point } from '../../../../engine/geometry';
import { directionTo, distance, firstWallBetween, movedBy, reflect, type Wall } from './walls';

/** How far before a wall's line a ball turns, in pixels. */
const WALL_GAP_PX = 14;

/** A straight part of a lane. */
interface Leg {
  from: Point;
  to: Point;
  heading: Point;
  /** How far along the lane it begins, in pixels. */
  start: number;
}

/** A line on which balls go there and back. A new leg begins wherever a wall turns them. */
export interface Lane {
  type: 'lane';
  legs: [Leg, ...Leg[]];
  length: number;
  laps: number;
}

/** A circle that balls ride, clockwise unless `laps` is negative. */
export interface Ring {
  type: 'ring';
  centre: Point;
  radius: number;
  laps: number;
}

/** A box in which balls bounce. Its edges are where their centres turn. */
export interface Pen {
  type: 'pen';
  from: Point;
  to: Point;
  /** How often a ball goes there and back, across and down. */
  laps: Point;
  /** How far ahead a ball is in its way down, as a share of a lap. */
  lead: number;
}

/** What a ball moves on. `laps` are whole, and counted in one period of the level, so that all motion repeats. */
export type Track = Lane | Ring | Pen;

/** A ball's place on a track. */
export interface Ride {
  track: Track;
  /** How much of its round it has done at the start, 0–1. */
  phase: number;
}

/** Where a ball is, and the step of length 1 in which it heads. */
export interface Pose extends Point {
  heading: Point;
}

function fractionOf(laps: number): number {
  return laps - Math.floor(laps);
}

/** How far out, 0–1, something is that goes there and back, and whether it goes out (1) or back (−1). */
function shuttle(laps: number): [share: number, way: number] {
  const fraction = fractionOf(laps);
  return fraction < 0.5 ? [2 * fraction, 1] : [2 - 2 * fraction, -1];
}

function traceLegs(
  from: Point,
  heading: Point,
  start: number,
  length: number,
  walls: readonly Wall[],
): Lane['legs'] {
  const left = length - start;
  const meeting = firstWallBetween(walls, from, movedBy(from, heading, left + WALL_GAP_PX));
  // At least a pixel, so that a lane that is caught between two walls still comes to its end.
  const run = meeting ? Math.max(1, meeting.share * (left + WALL_GAP_PX) - WALL_GAP_PX) : left;
  const leg = { from, to: movedBy(from, heading, Math.min(run, left)), heading, start };
  if (!meeting || run >= left) return [leg];
  return [leg, ...traceLegs(leg.to, reflect(heading, meeting.wall), start + run, length, walls)];
}

/** The lane that sets out from one point toward another, and is as long as they are apart. */
export function traceLane(from: Point, toward: Point, laps: number, walls: readonly Wall[]): Lane {
  const length = distance(from, toward);
  return { type: 'lane', legs: traceLegs(from, directionTo(from, toward), 0, length, walls), length, laps };
}

/** The corners of a lane or a pen, as one line passes them. */
export function cornersOf(track: Lane | Pen): Point[] {
  if (track.type === 'lane') return [track.legs[0].from, ...track.legs.map(({ to }) => to)];
  const { from, to } = track;
  return [from, { x: to.x, y: from.y }, to, { x: from.x, y: to.y }, from];
}

function poseOnLane({ legs, length }: Lane, laps: number): Pose {
  const [share, way] = shuttle(laps);
  const gone = share * length;
  let [leg] = legs;
  for (const next of legs) if (next.start < gone) leg = next;
  const { from, heading, start } = leg;
  const [x, y] = [from.x + heading.x * (gone - start), from.y + heading.y * (gone - start)];
  return { x, y, heading: way > 0 ? heading : { x: -heading.x, y: -heading.y } };
}

function poseOnRing({ centre, radius, laps: way }: Ring, laps: number): Pose {
  const { x, y } = directionAt(360 * laps);
  const heading = way > 0 ? { x: -y, y: x } : { x: y, y: -x };
  return { x: centre.x + x * radius, y: centre.y + y * radius, heading };
}

function poseInPen({ from, to, laps, lead }: Pen, periods: number): Pose {
  const [across, wayX] = shuttle(periods * laps.x);
  const [down, wayY] = shuttle(periods * laps.y + lead);
  const [width, height] = [to.x - from.x, to.y - from.y];
  const heading = directionTo({ x: 0, y: 0 }, { x: wayX * width * laps.x, y: wayY * height * laps.y });
  return { x: from.x + across * width, y: from.y + down * height, heading };
}

/** Where a ball is at a tick of a level whose motion repeats after `period` ticks. */
export function poseOn({ track, phase }: Ride, tick: number, period: number): Pose {
  const periods = tick / period;
  if (track.type === 'pen') return poseInPen(track, phase + periods);
  const laps = phase + periods * track.laps;
  return track.type === 'lane' ? poseOnLane(track, laps) : poseOnRing(track, laps);
}
