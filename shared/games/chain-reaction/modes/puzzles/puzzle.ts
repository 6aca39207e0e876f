import type { TimedPoint } from '../../../../engine/hand';
import { SPECIAL_KINDS, type BallKind, type Piece } from './pieces';
import type { Pose, Ride, Track } from './tracks';
import type { Wall } from './walls';

/** What a level may be built around: a piece, the place of a click, its moment, or the order of several. */
export const IDEAS = ['place', 'timing', 'order', 'wall', ...SPECIAL_KINDS] as const;

/** A ball as a level lays it out. */
export interface PlacedBall {
  kind: BallKind;
  /** Which formation it belongs to, from 0. No rule depends on it. */
  group: number;
  start: Pose;
  /** Absent if it rests. */
  ride?: Ride;
}

/** One level of Puzzles. */
export interface Puzzle {
  id: string;
  name: string;
  /** What it cannot be won without. */
  idea: (typeof IDEAS)[number];
  clicks: number;
  /** How many balls must explode, or that every gold one must. */
  goal: number | 'gold';
  /** How many balls earn two stars. */
  twoStars: number;
  /** All its motion repeats after so many ticks. */
  period: number;
  walls: Wall[];
  tracks: Track[];
  balls: PlacedBall[];
  /** Clicks that earn three stars, in order, with ticks from the start of the try. */
  solution: TimedPoint[];
}

/** How many of these balls are of a kind. */
export function countOf(balls: readonly { kind: BallKind }[], kind: BallKind): number {
  return balls.reduce((count, ball) => count + Number(ball.kind === kind), 0);
}

/** How many of a level's balls may be caught, which is what three stars ask for. */
export function catchableIn({ balls }: Puzzle): number {
  return balls.length - countOf(balls, 'glass');
}

/** The pieces that a level has. */
export function piecesIn({ balls, walls }: Puzzle): Piece[] {
  const kinds = SPECIAL_KINDS.filter((kind) => countOf(balls, kind) > 0);
  return walls.length > 0 ? ['wall', ...kinds] : kinds;
}
