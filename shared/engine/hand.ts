import type { Point } from './geometry';
import { uniform, type Random } from './random';
import { toTicks } from './time';

/** How far a player's clicks stray, as standard deviations. */
export interface Hand {
  /** Along each axis. */
  pixels: number;
  seconds: number;
}

/** The hand of an ordinary player. */
export const ORDINARY_HAND: Hand = { pixels: 8, seconds: 0.12 };

/** A place and a moment. */
export interface TimedPoint extends Point {
  tick: number;
}

/** The sum of so many uniform numbers has a deviation of 1, and needs no logarithm, whose bits differ between engines. */
const TERMS = 12;

function stray(random: Random, deviation: number): number {
  let sum = 0;
  for (let term = 0; term < TERMS; term++) sum += uniform(random, -0.5, 0.5);
  return sum * deviation;
}

/** Where and when a hand clicks that means to click here, in whole pixels and ticks. */
export function withHandError({ x, y, tick }: TimedPoint, hand: Hand, random: Random): TimedPoint {
  return {
    x: Math.round(x + stray(random, hand.pixels)),
    y: Math.round(y + stray(random, hand.pixels)),
    tick: Math.max(0, tick + toTicks(stray(random, hand.seconds))),
  };
}
