import type { Phase, Rules } from '../../engine/rules';
import { createBot } from './bot';
import { start, step } from './rules';
import type { ChainEvent, ChainState, ChainStatus } from './state';

const PHASES: Record<ChainStatus, Phase> = {
  briefing: 'waiting',
  aiming: 'playing',
  chain: 'playing',
  completed: 'waiting',
  failed: 'waiting',
  won: 'over',
  ended: 'over',
};

/** Chain Reaction. Its result is the total of the completed levels. */
export const chainReaction: Rules<ChainState, ChainEvent> = {
  start,
  step,
  createBot,
  phase: (state) => PHASES[state.status],
  outcome: (state) => ({
    counts: state.total > 0,
    won: state.status === 'won',
    score: state.total,
    level: state.level,
    cleared: state.cleared,
    ticks: state.ticks,
    stars: 0,
    records: { longestChain: state.longestChain, bestLevel: state.bestLevel },
  }),
};
