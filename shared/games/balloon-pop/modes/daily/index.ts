import { clickCodec, type ClickInput } from '../../../../engine/click';
import { DAILY_DEFAULTS } from '../../../../engine/daily';
import type { DailyMode } from '../../../../engine/game';
import type { Rules } from '../../../../engine/rules';
import { SKY } from '../../rules/sky';
import { createBot } from '../waves/bot';
import { outcome, start, step, type Terms } from '../waves/rules';
import type { WavesEvent, WavesState } from '../waves/state';
import { waveOfDay } from './sky';
import { TWISTS } from './twists';

/** One figure that slipped by would cost every heart, so only reds take them. */
const TERMS: Terms = { lastWave: 1, countsEscapes: false };

const rules: Rules<WavesState, WavesEvent, ClickInput> = {
  codec: clickCodec,
  start: ({ seed }) => start(TERMS.lastWave, waveOfDay(seed)),
  step: (state, inputs, events) => step(state, inputs, events, TERMS),
  phase: ({ phase }) => phase,
  outcome: (state) => ({ ...outcome(state), levelStars: undefined, records: {} }),
  createBot,
};

/** Balloon Pop's daily challenge: one long wave, by the rules of Waves. */
export const daily: DailyMode<WavesState, WavesEvent> = {
  ...DAILY_DEFAULTS,
  tagline: 'balloon-pop.daily-tagline',
  field: SKY,
  twists: TWISTS,
  rules,
};
