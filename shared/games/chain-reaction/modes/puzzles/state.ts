import type { Point } from '../../../../engine/geometry';
import type { TimedPoint } from '../../../../engine/hand';
import type { Explosion } from './explosions';
import type { PlacedBall, Puzzle } from './puzzle';
import type { Pose } from './tracks';

/** A ball that has not exploded. */
export interface Ball extends Pose, Omit<PlacedBall, 'start'> {
  /** How far it moved in the last tick, for drawing between ticks. */
  stepX: number;
  stepY: number;
  /** The id of the explosion that cracked its armour, which cannot also set it off. */
  crackedBy: number | undefined;
  /** Set in the tick at whose end it leaves the field. */
  isCaught: boolean;
}

/** One try at a level. */
export interface Attempt {
  status: 'playing' | 'failed' | 'won';
  /** Its own clock, by which the balls move. */
  tick: number;
  balls: Ball[];
  explosions: Explosion[];
  /** The clicks made so far. */
  clicks: TimedPoint[];
  exploded: number;
  /** The greatest depth reached. */
  longestChain: number;
  /** Where and when a glass ball broke, if one did. */
  broken: TimedPoint | undefined;
}

/** A run of Puzzles: the tries at one level, until one wins. */
export interface PuzzleState {
  level: number;
  puzzle: Puzzle;
  /** The time played in all tries, in ticks. */
  ticks: number;
  attempt: Attempt;
  /** The clicks of the last try before this one that had any. */
  marks: TimedPoint[];
  /** How many tries have failed, were given up after a click, or were played again for more stars. */
  failures: number;
  isHintShown: boolean;
  /** Set if the player retried a try that had met its goal. It has won, and the next run is to begin at once. */
  isRetryDue: boolean;
  /** The last click that counted, on the run's clock, to tell a double click by. */
  lastClick: TimedPoint | undefined;
}

/** Something that happened in a tick of Puzzles. */
export type PuzzleEvent =
  /** A magnet is `magnetised` when it is caught, and `exploded` a second later. A rocket's explosion has `landed`. */
  | { type: 'ignited' | 'exploded' | 'magnetised' | 'landed'; explosion: Explosion }
  | { type: 'cracked' | 'shattered'; place: Point }
  | { type: 'goal-met' | 'failed' | 'won' | 'retried' | 'hinted' };
