import type { WavesEvent, WavesState } from './state';

/** The highest combo. */
export const MAX_COMBO = 8;

/** So many greens, popped in chains of two or more, raise the combo by one. */
export const GREENS_PER_COMBO = 10;

const MAX_CHARGE = (MAX_COMBO - 1) * GREENS_PER_COMBO;

/** What every score is multiplied by, from 1. */
export function comboOf({ charge }: Pick<WavesState, 'charge'>): number {
  return 1 + Math.floor(charge / GREENS_PER_COMBO);
}

/** Adds greens to the combo, or takes them away. */
export function changeCharge(state: WavesState, greens: number, events: WavesEvent[]): void {
  const from = comboOf(state);
  state.charge = Math.max(0, Math.min(MAX_CHARGE, state.charge + greens));
  if (comboOf(state) !== from) events.push({ type: 'combo', from, to: comboOf(state) });
}
