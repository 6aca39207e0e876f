import { clickCodec, type ClickInput } from '../../../../engine/click';
import { DAILY_DEFAULTS, type DailyMode } from '../../../../engine/daily';
import type { Rules } from '../../../../engine/rules';
import { SKY } from '../../rules/sky';
import { createBot } from '../waves/bot';
import { outcome, start, step } from '../waves/rules';
import type { WavesEvent, WavesState } from '../waves/state';
import { waveOfDay } from './sky';
import { TWISTS } from './twists';

const ONLY_WAVE = 1;

const rules: Rules<WavesState, WavesEvent, ClickInput> = {
  codec: clickCodec,
  start: ({ seed }) => start(ONLY_WAVE, waveOfDay(seed)),
  step: (state, inputs, events) => step(state, inputs, events, ONLY_WAVE),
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
