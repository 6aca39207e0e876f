import { seedRandom } from '../../../../engine/random';
import type { Setup } from '../../../../engine/setup';
import { createSide } from '../../rules/launcher';
import type { Layout } from '../../rules/state';
import { createRules, type BubbleMode } from '../common';
import {
  afterLandings,
  RISING_DEFAULTS,
  sharedOutcome,
  startRows,
  type RisingRows,
  type RowPace,
} from '../rising-rows';

const PACE: RowPace = { width: 11, firstInterval: 10, lastInterval: 4, rowsPerSpeedUp: 5 };

function open({ seed }: Setup): Layout & { mode: RisingRows } {
  const { mode, board } = startRows(PACE, seed);
  const side = createSide({ board, dealer: seedRandom(seed), shotsUntilDrop: PACE.firstInterval });
  return { mode, sides: [side], level: 1, levelName: '' };
}

/** Endless: rows keep coming, faster and in more kinds, until one crosses the line. */
export const endless: BubbleMode<RisingRows> = {
  ...RISING_DEFAULTS,
  id: 'endless',
  title: 'endless.title',
  tagline: 'endless.tagline',
  rules: { ...createRules({ open, afterLandings }), outcome: sharedOutcome },
};
