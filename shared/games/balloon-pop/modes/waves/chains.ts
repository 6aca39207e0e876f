// What the chains of one moment are worth, to the bot and to the check of the wave files.
import type { Point } from '../../../../engine/geometry';
import { SKY } from '../../rules/sky';
import { chainAt, isGreen, isRed, type Placed } from './balloons';

/** Nobody aims nearer to an edge than this. */
const EDGE_PX = 14;

/** A chain of greens is worth so many more if it hits a giant. */
const GIANT_WORTH = 5;

type Chains = Map<number, readonly Placed[]>;

/** Whether a place is far enough inside the field to aim at. */
export function isInReach({ x, y }: Point): boolean {
  return x >= EDGE_PX && x <= SKY.width - EDGE_PX && y >= EDGE_PX && y <= SKY.height - EDGE_PX;
}

/** The chain that a click on each balloon but a red would pop, by its id. */
export function chainsOf(balloons: readonly Placed[]): Chains {
  const chains: Chains = new Map();
  for (const balloon of balloons) {
    if (chains.has(balloon.id) || isRed(balloon)) continue;
    const chain = chainAt(balloons, balloon);
    // A blast goes one way only, so the others in its chain may not set it off.
    const members = chain.some(({ kind }) => kind === 'bomb') ? [balloon] : chain;
    for (const { id } of members) chains.set(id, chain);
  }
  return chains;
}

/** What a chain is worth in greens; −1 if it has a red, or is out of sight. */
export function worthOf(chain: readonly Placed[] | undefined): number {
  if (!chain || chain.some(isRed)) return -1;
  const greens = chain.filter(isGreen).length;
  return greens + (greens > 0 && chain.some(({ kind }) => kind === 'giant') ? GIANT_WORTH : 0);
}

/** The most that each balloon can be popped for, by its id. */
export function bestWorths(balloons: readonly Placed[]): Map<number, number> {
  const worths = new Map<number, number>();
  for (const chain of new Set(chainsOf(balloons).values())) {
    const worth = chain.some(isInReach) ? worthOf(chain) : -1;
    for (const { id } of chain) worths.set(id, Math.max(worth, worths.get(id) ?? -1));
  }
  return worths;
}
