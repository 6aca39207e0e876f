import type { Point } from '../../../../engine/geometry';
import type { Random } from '../../../../engine/random';
import type { Level } from './levels';

/** A drifting ball. */
export interface Ball extends Point {
  /** In pixels a second. */
  vx: number;
  /** In pixels a second. */
  vy: number;
  /** Its place on the colour wheel, 0–1. No rule depends on it. */
  hue: number;
}

/** An explosion, which stays where it began. */
export interface Explosion extends Point {
  /** The tick of its birth, on the game's clock. */
  bornAt: number;
  /** Its place in the chain; 0 for the player's own. */
  depth: number;
  /** Its ball's hue. */
  hue: number;
}

/** Where a run stands: at one of its cards, before the click, or watching the chain. */
export type ChainStatus = 'briefing' | 'aiming' | 'chain' | 'completed' | 'failed' | 'won' | 'ended';

/** One try at one level. */
export interface Attempt {
  goal: Level;
  balls: Ball[];
  explosions: Explosion[];
  exploded: number;
  points: number;
  /** The greatest depth reached. */
  longestChain: number;
  /** The tick at which the quota was met, if it was. */
  quotaMetAt?: number;
}

/** A game of Chain Reaction. */
export interface ChainState {
  random: Random;
  /** The game's clock, in ticks. */
  ticks: number;
  status: ChainStatus;
  level: number;
  attempt: Attempt;
  /** The points of the completed levels. */
  total: number;
  cleared: number;
  /** The attempts in which the click was made. */
  tries: number;
  longestChain: number;
  /** The most points of one completed level. */
  bestLevel: number;
}

/** Something that happened in a tick of Chain Reaction. */
export type ChainEvent =
  | { type: 'ignited'; explosion: Explosion }
  | { type: 'exploded'; explosion: Explosion }
  | { type: 'quota-met' | 'completed' | 'failed' | 'won' | 'ended' };
