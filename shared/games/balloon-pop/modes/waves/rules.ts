import type { ClickInput } from '../../../../engine/click';
import type { Outcome } from '../../../../engine/rules';
import { toSeconds } from '../../../../engine/time';
import { isGreen } from './balloons';
import { countEscape, MAX_HEARTS, winHeart } from './hearts';
import { LAST_WAVE, waveOf } from './levels';
import { click } from './popping';
import { advance, isCleared, newRound, placeFalling, starsOf } from './round';
import type { WavesEvent, WavesState } from './state';
import type { Wave } from './wave';

/** How a mode plays its waves. */
export interface Terms {
  lastWave: number;
  /** Whether greens that escape cost hearts. */
  countsEscapes: boolean;
}

const WAVES_TERMS: Terms = { lastWave: LAST_WAVE, countsEscapes: true };

/** A run before the first tick of its first wave. */
export function start(level: number, wave: Wave): WavesState {
  return {
    phase: 'playing',
    level,
    ticks: 0,
    round: newRound(wave),
    score: 0,
    hearts: MAX_HEARTS,
    escapes: 0,
    charge: 0,
    lastHit: undefined,
    cleared: [],
    greensPopped: 0,
    longestChain: 0,
  };
}

/** One tick: clicks first, then the fall. Between two waves, only `proceed` does anything. */
export function step(
  state: WavesState,
  inputs: readonly ClickInput[],
  events: WavesEvent[],
  terms = WAVES_TERMS,
): void {
  if (state.phase === 'waiting' && inputs.some(({ type }) => type === 'proceed'))
    startNextWave(state, events);
  else if (state.phase === 'playing') play(state, inputs, events, terms);
}

/** Whether the last wave has been cleared. */
export function hasWon({ phase, hearts }: WavesState): boolean {
  return phase === 'over' && hearts > 0;
}

/** The result of a run so far. */
export function outcome(state: WavesState): Outcome {
  const { score, level, cleared, ticks, greensPopped, longestChain } = state;
  return {
    counts: score > 0,
    won: hasWon(state),
    score,
    level,
    cleared: cleared.length,
    ticks,
    stars: 0,
    levelStars: cleared,
    records: { wave: level, greensPopped, longestChain },
  };
}

function play(state: WavesState, inputs: readonly ClickInput[], events: WavesEvent[], terms: Terms): void {
  const { round } = state;
  const goesOn = (): boolean => state.hearts > 0 && !isCleared(round);
  for (const input of inputs) if (input.type === 'click' && goesOn()) click(state, input, events);
  state.ticks++;
  if (goesOn()) fall(state, terms, events);
  if (state.hearts === 0) {
    state.phase = 'over';
    events.push({ type: 'lost' });
  } else if (isCleared(round)) {
    finishWave(state, state.level === terms.lastWave, events);
  }
}

function fall(state: WavesState, { countsEscapes }: Terms, events: WavesEvent[]): void {
  const { round } = state;
  if (round.frozenTicks === 1) events.push({ type: 'thawed' });
  for (const balloon of advance(round)) {
    if (!isGreen(balloon)) continue;
    round.isPerfect = false;
    if (countsEscapes) countEscape(state, placeFalling(balloon, toSeconds(round.clock)), events);
  }
}

function finishWave(state: WavesState, isLast: boolean, events: WavesEvent[]): void {
  const { round, level } = state;
  const stars = starsOf(round);
  state.cleared = [...state.cleared, { level, stars }];
  state.phase = isLast ? 'over' : 'waiting';
  events.push({ type: 'wave-cleared', stars });
  if (isLast) events.push({ type: 'won' });
  else if (round.isPerfect) winHeart(state, events);
}

function startNextWave(state: WavesState, events: WavesEvent[]): void {
  state.level++;
  state.round = newRound(waveOf(state.level));
  state.phase = 'playing';
  events.push({ type: 'wave-started' });
}
