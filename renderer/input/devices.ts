import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Settings } from '#shared/saved/settings';
import { requiredContext } from '../widgets/context';
import { HeldActions } from './held';

/** A kind of device that a player uses. */
export type Device = 'pointer' | 'touch' | 'keyboard' | 'gamepad';

/** Takes the next key or button for a binding, instead of what it would do. */
export type Capture =
  | { device: 'keyboard'; take: (code: string) => void }
  | { device: 'gamepad'; take: (button: number) => void };

/** What is known of the player's devices. */
export interface Devices {
  /** Has the bindings and the sensitivity. */
  readonly settings: ReadonlySignal<Settings>;
  readonly held: HeldActions;
  /** The device last used, which the hints on the screen follow. */
  readonly last: Signal<Device>;
  /** What physical keys have been seen to type: on a French keyboard, `KeyW` is Z. */
  readonly typedKeys: Signal<Readonly<Record<string, string>>>;
  /** Set while the settings wait for a key or a button. */
  readonly capture: Signal<Capture | undefined>;
  /** Until this time, on the clock of `performance.now`, a result card takes a press for one meant for the game. */
  ignoreUntil: number;
}

/** Devices of which none has been used yet. */
export function createDevices(settings: ReadonlySignal<Settings>): Devices {
  return {
    settings,
    held: new HeldActions(),
    last: signal('pointer'),
    typedKeys: signal({}),
    capture: signal(undefined),
    ignoreUntil: 0,
  };
}

/** Provides the {@link Devices} to components. */
export const [DevicesContext, useDevices] = requiredContext<Devices>();
