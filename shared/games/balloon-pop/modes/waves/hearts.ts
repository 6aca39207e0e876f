import type { Placed } from './balloons';
import type { WavesEvent, WavesState } from './state';

/** The hearts that a run starts with, and the most that it can have. */
export const MAX_HEARTS = 3;

/** So many escaped greens cost a heart. They add up from one wave to the next. */
export const ESCAPES_PER_HEART = 5;

/** Takes a heart, for a red or for an escape. */
export function loseHeart(state: WavesState, culprit: Placed, events: WavesEvent[]): void {
  if (state.hearts === 0) return;
  state.hearts--;
  events.push({ type: 'heart-lost', culprit });
}

/** Counts a green that has left by the bottom. */
export function countEscape(state: WavesState, balloon: Placed, events: WavesEvent[]): void {
  state.escapes = (state.escapes + 1) % ESCAPES_PER_HEART;
  events.push({ type: 'escaped', balloon });
  if (state.escapes === 0) loseHeart(state, balloon, events);
}

/** Gives a lost heart back. */
export function winHeart(state: WavesState, events: WavesEvent[]): void {
  if (state.hearts === MAX_HEARTS) return;
  state.hearts++;
  events.push({ type: 'heart-won' });
}
