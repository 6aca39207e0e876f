import { signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Settings } from '#shared/saved/settings';
import { requiredContext } from '../widgets/context';
import type { Seat } from './bindings';
import { Guard } from './guard';
import { HeldActions } from './held';
import type { Seating } from './seating';
import { StrayPresses } from './stray-presses';

/** A kind of device that a player uses. */
export type Device = 'pointer' | 'touch' | 'keyboard' | 'gamepad';

/** Takes the next key or button for a binding, instead of what it would do. A key may be refused. */
export type Capture =
  | { device: 'keyboard'; take: (code: string) => 'taken' | 'refused' }
  | { device: 'gamepad'; take: (button: number) => void };

/** A key by its code, or a gamepad by the seat that it has at first. */
export type DevicePress = { code: string } | { pad: Seat };

/** What is known of the player's devices. */
export interface Devices {
  /** Has the bindings, the sensitivity and the gamepads' layouts. */
  readonly settings: ReadonlySignal<Settings>;
  readonly held: HeldActions;
  readonly strayPresses: StrayPresses;
  readonly guard: Guard;
  /** The device last used, which the hints on the screen follow. */
  readonly last: Signal<Device>;
  /** What the player's keys are marked with, by their place: on a French keyboard, `KeyW` is Z. */
  readonly keyMarks: Signal<Readonly<Record<string, string>>>;
  /** Set while the settings wait for a key or a button. */
  readonly capture: Signal<Capture | undefined>;
  /** Set while two people play: which seat each device plays for, and by whose settings. */
  readonly seating: Signal<Seating | undefined>;
  /** Set while seats are being taken. It hears of each press first, and says whether that took one. */
  readonly seatTaker: Signal<((press: DevicePress) => boolean) | undefined>;
  /** The gamepads that are connected, by the seats that they have at first. */
  readonly pluggedPads: Signal<readonly Seat[]>;
  /** The names of the connected gamepads whose layout the system does not know. */
  readonly unmappedPads: Signal<readonly string[]>;
  /** Set while a gamepad is being set up: it takes that pad's readings, instead of what they would do. */
  readonly padCapture: Signal<{ name: string; take: (pad: Gamepad) => void } | undefined>;
}

/** Devices of which none has been used yet. */
export function createDevices(settings: ReadonlySignal<Settings>): Devices {
  return {
    settings,
    held: new HeldActions(),
    strayPresses: new StrayPresses(),
    guard: new Guard(),
    last: signal('pointer'),
    keyMarks: signal({}),
    capture: signal(undefined),
    seating: signal(undefined),
    seatTaker: signal(undefined),
    pluggedPads: signal([]),
    unmappedPads: signal([]),
    padCapture: signal(undefined),
  };
}

/** The settings of whoever plays at a seat. */
export function settingsAt({ seating, settings }: Devices, seat: Seat = 'left'): Settings {
  return seating.peek()?.settings[seat] ?? settings.peek();
}

/** Provides the {@link Devices} to components. */
export const [DevicesContext, useDevices] = requiredContext<Devices>();
