import type { Mode } from '../../../../engine/game';
import type { Rules } from '../../../../engine/rules';
import { SKY } from '../../rules/sky';
import { createBot } from './bot';
import { codec, type ZenInput } from './inputs';
import { start, step } from './rules';
import type { ZenEvent, ZenState } from './state';
import { TUNES } from './tunes';

const rules: Rules<ZenState, ZenEvent, ZenInput> = {
  codec,
  start,
  step,
  createBot,
  phase: () => 'playing',
  outcome: ({ level, ticks }) => ({
    counts: false,
    won: false,
    score: 0,
    level,
    cleared: 0,
    ticks,
    stars: 0,
    records: {},
  }),
};

/** Balloon Pop's Zen: each pop plays the next note of a tune, and nothing is won or lost. */
export const zen: Mode<ZenState, ZenEvent> = {
  id: 'zen',
  title: 'mode.zen',
  tagline: 'balloon-pop.zen.tagline',
  field: SKY,
  levels: TUNES.length,
  table: 'none',
  rankBy: ['ticks'],
  records: {},
  hasEnd: false,
  hasChance: true,
  isChildproof: true,
  rulesVersion: 1,
  rules,
  freshStart: ({ ticks, level, seed }) => (ticks === 0 ? { level, seed } : undefined),
};
