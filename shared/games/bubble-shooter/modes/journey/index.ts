import deals from '../../../../../assets/levels/journey/deals.json';
import firstPars from '../../../../../assets/levels/journey/first-pars.json';
import type { Setup } from '../../../../engine/setup';
import { MODE_DEFAULTS, type BubbleMode } from '../common';
import { journeyRules, type Deal, type JourneyState } from './rules';
import { LEVEL_COUNT, openedBy, WORLDS } from './worlds';

/** Each level's, by its id, in the order of their numbers. */
const DEALS: Readonly<Record<string, Deal>> = deals;

/** By the first rules every run had a deal of its own, and par was the same for all. */
function dealOf({ level, seed, rulesVersion }: Setup): Deal {
  const par = rulesVersion === 1 ? firstPars[level - 1] : undefined;
  const deal = par === undefined ? Object.values(DEALS)[level - 1] : { seed, par };
  if (!deal) throw new RangeError(`Journey has no level ${level}.`);
  return deal;
}

/** Journey: a run is one level, which counts only if it is cleared. */
export const journey: BubbleMode<JourneyState> = {
  ...MODE_DEFAULTS,
  id: 'journey',
  title: 'journey.title',
  tagline: 'journey.tagline',
  levels: LEVEL_COUNT,
  levelIds: Object.keys(DEALS),
  worlds: WORLDS,
  openedBy,
  table: 'per-level',
  rankBy: ['score'],
  hasChance: false,
  rulesVersion: 2,
  rules: journeyRules(dealOf),
};
