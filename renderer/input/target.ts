import { signal } from '@preact/signals';
import { screen } from '../app/screens';
import type { Controls } from './controls';

/** Takes the next key or button for a binding, instead of what it would do. */
export type Capture =
  | { device: 'keyboard'; take: (code: string) => void }
  | { device: 'gamepad'; take: (button: number) => void };

/** Set while the settings wait for a key or a button. */
export const capture = signal<Capture | undefined>(undefined);

/** The controls of the game in play. Without one, the devices work the cards and dialogs. */
export function activeControls(): Controls | undefined {
  const current = screen.peek();
  const isPlaying = current.name === 'play' && current.session.motion.peek() === 'running';
  return isPlaying ? current.session.controls : undefined;
}

/** Until this time, on the clock of `performance.now`, a result card takes a press for one meant for the game. */
export const guard = { until: 0 };
