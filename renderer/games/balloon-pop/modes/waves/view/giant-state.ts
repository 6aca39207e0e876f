import { chainAt, isRed, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { hitsLeft, newGiant } from '#shared/games/balloon-pop/modes/waves/giants';
import type { Round } from '#shared/games/balloon-pop/modes/waves/state';
import type { GiantPlan } from '#shared/games/balloon-pop/modes/waves/wave-schema';
import type { GiantMood } from '../art/giant-faces';

/** A giant worries once it has lost this share of its hits. */
const WORRIED_FROM = 0.7;

/** The hits that a giant takes in all. */
export function allHits(plan: GiantPlan): number {
  return hitsLeft(plan, [newGiant(plan, 0)]);
}

/** The share of its hits that a round's giant has lost, 0–1. */
export function wearOf({ wave: { giant }, giants }: Round): number {
  return giant ? 1 - hitsLeft(giant, giants) / allHits(giant) : 0;
}

/** How a giant among some balloons feels. Smugness comes first, since it warns of a red. */
export function moodOf(
  giant: Placed,
  balloons: readonly Placed[],
  isFlinching: boolean,
  wear: number,
): GiantMood {
  if (chainAt(balloons, giant).some(isRed)) return 'smug';
  if (isFlinching) return 'hurt';
  return wear >= WORRIED_FROM ? 'worried' : 'calm';
}
