import type { Outcome, Rules } from '../../engine/rules';
import { createBot } from './bot/bot';
import { OPPONENTS, STEADY } from './bot/skill';
import type { BubbleEvent } from './events';
import { starsFor } from './journey';
import { mapsUpTo } from './modes/classic';
import { start } from './start';
import type { BubbleState } from './state';
import { step } from './step';

function outcome(state: BubbleState): Outcome {
  const { mode, won, level, cleared, ticks } = state;
  const [{ score, shots }] = state.sides;
  const isJourney = mode.type === 'journey';
  const counts = isJourney ? won : score > 0 || state.phase === 'over';
  const stars = isJourney && won ? starsFor(shots, mode.par) : 0;
  return { counts, won, score, level, cleared, ticks, stars, records: { ...state.records } };
}

/** The rules of Bubble Shooter, in all its modes. */
export const bubbleShooter: Rules<BubbleState, BubbleEvent> = {
  start,
  step,
  phase: (state) => state.phase,
  outcome,
  createBot: (seed) => createBot(0, STEADY, seed),
  createOpponent({ mode, seed }) {
    const skill = OPPONENTS.get(mode);
    return skill && createBot(1, skill, seed);
  },
  mapsUsed: ({ mode, level }) =>
    mode.type === 'classic' && mode.isOwnSet ? mapsUpTo(mode, level) : undefined,
};
