import { clickCodec, type ClickInput } from '../../../../engine/click';
import type { Mode } from '../../../../engine/game';
import type { Rules } from '../../../../engine/rules';
import { toSeconds } from '../../../../engine/time';
import { createBot } from './bot';
import { FIELD, isOver, speedAt, start, step } from './rules';
import type { BalloonEvent, BalloonState } from './state';

/** How many speeds a run can start at. It goes on past the last. */
const LEVELS = 12;

function levelAt(ticks: number): number {
  return Math.floor(speedAt(toSeconds(ticks)));
}

const rules: Rules<BalloonState, BalloonEvent, ClickInput> = {
  codec: clickCodec,
  start,
  step,
  createBot,
  phase: (state) => (isOver(state) ? 'over' : 'playing'),
  outcome: (state) => ({
    counts: isOver(state) || state.greensPopped > 0,
    won: false,
    score: state.highestScore,
    level: levelAt(state.ticks),
    cleared: 0,
    ticks: state.ticks,
    stars: 0,
    records: { greensPopped: state.greensPopped, longestChain: state.longestChain },
  }),
};

/** Balloon Pop's Classic. Its result is the time survived, then the highest score reached. */
export const classic: Mode<BalloonState, BalloonEvent> = {
  id: 'classic',
  title: 'mode.classic',
  tagline: 'balloon-pop.classic-tagline',
  field: FIELD,
  levels: LEVELS,
  canEndIn: ({ level, ticks }) => level <= Math.max(LEVELS, levelAt(ticks)),
  table: 'top-ten',
  rankBy: ['ticks', 'score'],
  records: { greensPopped: 'balloon-pop.most-greens', longestChain: 'figure.longest-chain' },
  reach: { record: 'greensPopped', title: 'balloon-pop.greens' },
  hasEnd: true,
  hasChance: true,
  rulesVersion: 1,
  rules,
};
