import type { Rules } from '../../engine/rules';
import { toSeconds } from '../../engine/time';
import { createBot } from './bot';
import { isOver, speedAt, start, step } from './rules';
import type { BalloonEvent, BalloonState } from './state';

/** Balloon Pop. Its result is the time survived, then the highest score reached. */
export const balloonPop: Rules<BalloonState, BalloonEvent> = {
  start,
  step,
  createBot,
  phase: (state) => (isOver(state) ? 'over' : 'playing'),
  outcome: (state) => ({
    counts: isOver(state) || state.greensPopped > 0,
    won: false,
    score: state.highestScore,
    level: Math.floor(speedAt(toSeconds(state.ticks))),
    cleared: 0,
    ticks: state.ticks,
    stars: 0,
    records: { greensPopped: state.greensPopped, longestChain: state.longestChain },
  }),
};
