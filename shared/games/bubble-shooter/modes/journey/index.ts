import { seedRandom } from '../../../../engine/random';
import type { Outcome } from '../../../../engine/rules';
import type { BubbleState } from '../../rules/state';
import { createRules, MODE_DEFAULTS, outcomeOf, type BubbleMode } from '../common';
import { afterLevelShot, layOutLevel } from '../solo';
import { journeyLevel, LEVEL_COUNT, LEVEL_IDS, starsFor } from './worlds';

/** What Journey adds to the state. */
export interface JourneyState {
  /** The most shots that earn three stars. */
  par: number;
}

function outcome(state: BubbleState<JourneyState>): Outcome {
  const { won, sides, mode } = state;
  return { ...outcomeOf(state), counts: won, stars: won ? starsFor(sides[0].shots, mode.par) : 0 };
}

const rules = createRules<JourneyState>({
  open({ level, seed }) {
    const { map, par } = journeyLevel(level);
    return { mode: { par }, ...layOutLevel(map, level, seedRandom(seed)) };
  },
  afterLandings: (state, _landings, events) => afterLevelShot(state, true, events),
});

/** Journey: a run is one level, which counts only if it is cleared. */
export const journey: BubbleMode<JourneyState> = {
  ...MODE_DEFAULTS,
  id: 'journey',
  title: 'journey.title',
  tagline: 'journey.tagline',
  levels: LEVEL_COUNT,
  levelIds: LEVEL_IDS,
  table: 'per-level',
  rankBy: ['score'],
  rulesVersion: 1,
  rules: { ...rules, outcome },
};
