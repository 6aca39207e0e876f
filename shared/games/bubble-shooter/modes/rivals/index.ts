import type { Outcome } from '../../../../engine/rules';
import type { BubbleState } from '../../rules/state';
import { MODE_DEFAULTS, type BubbleMode } from '../common';
import { matchOutcome, type Match } from '../versus/match';
import { matchRules } from '../versus/rules';
import { RIVAL_IDS, RIVAL_SKILLS, rivalOf } from './ladder';

/** An attack of so many bubbles in one shot earns a star. */
export const STAR_ATTACK = 8;

/** What a won match earns beside its first star. */
export function extraStars({ contestants: [player, rival] }: Match): {
  isUnbeaten: boolean;
  hasBigAttack: boolean;
} {
  return { isUnbeaten: rival.roundsWon === 0, hasBigAttack: player.biggestAttack >= STAR_ATTACK };
}

function outcome(state: BubbleState<Match>): Outcome {
  const { won, mode } = state;
  const stars = won ? 1 + Object.values(extraStars(mode)).filter(Boolean).length : 0;
  return { ...matchOutcome(state), counts: won, cleared: Number(won), stars };
}

/** Rivals: a ladder of twelve bots. A run is one match, which counts only if it is won. */
export const rivals: BubbleMode<Match> = {
  ...MODE_DEFAULTS,
  id: 'rivals',
  title: 'rivals.title',
  tagline: 'rivals.tagline',
  levels: RIVAL_IDS.length,
  levelIds: RIVAL_IDS,
  table: 'per-level',
  rankBy: ['score'],
  rulesVersion: 1,
  rules: {
    ...matchRules({ versionOf: () => 2, skillOf: ({ level }) => RIVAL_SKILLS[rivalOf(level)] }),
    outcome,
  },
};
