import { clickCodec, type ClickInput } from '../../../../engine/click';
import type { Mode } from '../../../../engine/game';
import type { Phase, Rules } from '../../../../engine/rules';
import { FIELD } from '../../rules/field';
import { createBot } from './bot';
import { LAST_LEVEL } from './levels';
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

const rules: Rules<ChainState, ChainEvent, ClickInput> = {
  codec: clickCodec,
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
    tries: state.tries,
    records: { longestChain: state.longestChain, bestLevel: state.bestLevel },
  }),
};

/** Chain Reaction's Classic. Its result is the total of the completed levels. */
export const classic: Mode<ChainState, ChainEvent> = {
  id: 'classic',
  title: 'mode.classic',
  tagline: 'chain-reaction.classic-tagline',
  field: FIELD,
  levels: LAST_LEVEL,
  table: 'top-ten',
  rankBy: ['score'],
  countsTries: true,
  records: { longestChain: 'figure.longest-chain', bestLevel: 'chain-reaction.best-level' },
  hasEnd: true,
  hasChance: true,
  rulesVersion: 1,
  rules,
};
