import type { Point } from '../../../../engine/geometry';
import type { Random } from '../../../../engine/random';

/** Green balloons score; red ones cost. */
export type Colour = 'green' | 'red';

/** A falling balloon. Its body is exactly this circle. */
export interface Balloon extends Point {
  /** In pixels. */
  radius: number;
  /** Downward, in pixels a second. */
  velocity: number;
  colour: Colour;
}

/** A game of Balloon Pop. */
export interface BalloonState {
  random: Random;
  /** The game's clock, in ticks. A practice level starts it late. */
  ticks: number;
  /** When the next balloon is due on that clock, in seconds. */
  nextBalloonAt: number;
  balloons: Balloon[];
  score: number;
  highestScore: number;
  greensPopped: number;
  longestChain: number;
}

/** Something that happened in a tick of Balloon Pop. */
export type BalloonEvent =
  /** `order` is the balloon's place in its chain, from 0. */
  | { type: 'popped'; balloon: Balloon; points: number; order: number }
  /** A green left by the bottom. */
  | { type: 'escaped'; balloon: Balloon; points: number }
  /** From now on one red would end the game. */
  | { type: 'endangered' }
  | { type: 'lost' };
