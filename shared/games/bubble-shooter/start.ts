import { seedRandom } from '../../engine/random';
import type { Setup } from '../../engine/setup';
import { OPPONENTS } from './bot/skill';
import { journeyLevel } from './journey';
import { createClassic, layOutClassic } from './modes/classic';
import { createEndless, layOutEndless } from './modes/endless';
import { layOutLevel } from './modes/solo';
import { createVersus, layOutRound } from './modes/versus';
import type { BubbleState, Layout, Mode } from './state';

function openMode(setup: Setup): Layout & { mode: Mode } {
  const dealer = seedRandom(setup.seed);
  if (setup.mode === 'classic' || setup.maps !== undefined) {
    const mode = createClassic(setup);
    return { mode, ...layOutClassic(mode, setup.level, dealer) };
  }
  if (setup.mode === 'journey') {
    const { map, par } = journeyLevel(setup.level);
    return { mode: { type: 'journey', par }, ...layOutLevel(map, setup.level, dealer) };
  }
  if (setup.mode === 'endless') {
    const mode = createEndless(setup.seed);
    return { mode, ...layOutEndless(mode, dealer) };
  }
  const mode = createVersus(setup.seed, OPPONENTS.has(setup.mode));
  return { mode, ...layOutRound(mode) };
}

/** The state before the first tick. A player's own maps are played by Classic's rules, whatever the mode. */
export function start(setup: Setup): BubbleState {
  return {
    ...openMode(setup),
    phase: 'playing',
    assists: { ...setup.assists },
    levelTicks: 0,
    ticks: 0,
    cleared: 0,
    bonus: 0,
    won: false,
    records: { biggestDrop: 0, biggestMatch: 0 },
  };
}

/** Goes on from a card to the next level of Classic or round of Versus. */
export function proceed(state: BubbleState): void {
  const { mode, sides, level } = state;
  const [{ dealer, score }] = sides;
  if (mode.type === 'classic') Object.assign(state, layOutClassic(mode, level + 1, dealer, score));
  if (mode.type === 'versus') Object.assign(state, layOutRound(mode, sides));
  state.phase = 'playing';
  state.levelTicks = 0;
  state.bonus = 0;
}
