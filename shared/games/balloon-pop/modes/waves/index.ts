import { clickCodec, type ClickInput } from '../../../../engine/click';
import type { Mode } from '../../../../engine/game';
import type { Rules } from '../../../../engine/rules';
import { SKY } from '../../rules/sky';
import { createBot } from './bot';
import { LAST_WAVE, WAVE_IDS, waveOf, WORLDS } from './levels';
import { outcome, start, step } from './rules';
import type { WavesEvent, WavesState } from './state';

const rules: Rules<WavesState, WavesEvent, ClickInput> = {
  codec: clickCodec,
  start: ({ level }) => start(level, waveOf(level)),
  step,
  phase: ({ phase }) => phase,
  outcome,
  createBot,
};

/** Balloon Pop's Waves. A run goes from wave to wave while it has hearts, and each wave keeps its stars. */
export const waves: Mode<WavesState, WavesEvent> = {
  id: 'waves',
  title: 'waves.title',
  tagline: 'waves.tagline',
  field: SKY,
  levels: LAST_WAVE,
  levelIds: WAVE_IDS,
  worlds: WORLDS,
  table: 'top-ten',
  rankBy: ['score'],
  records: {
    wave: 'waves.furthest',
    greensPopped: 'balloon-pop.most-greens',
    longestChain: 'figure.longest-chain',
  },
  reach: { record: 'wave', title: 'waves.reached' },
  hasEnd: true,
  hasChance: false,
  rulesVersion: 1,
  rules,
};
