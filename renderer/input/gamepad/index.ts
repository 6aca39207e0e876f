import { BOTH_SEATS, type Seat } from '../bindings';
import type { DeviceTarget } from '../controls';
import { settingsAt, type Devices } from '../devices';
import { padSeat } from '../seating';
import { GamepadReader } from './reader';
import { AT_REST, layoutOf, readPad } from './reading';
import { playRumble, type Rumble } from './rumble';
import { PadSeats } from './seats';

/** In play, gamepads are read before each frame; in menus, this often. */
const MENU_POLL_MS = 33;

/** A pad that has not been touched for this long lies on a table, where it must not rattle. */
const IN_HAND_MS = 30_000;

/** The gamepads, which send no events of their own. */
export interface Gamepads {
  /** Reads them at once. */
  poll: () => void;
  rumble: (rumble: Rumble) => void;
}

/** What the gamepads work, and what they tell. */
export interface GamepadTarget extends DeviceTarget {
  onPlugged: () => void;
  /** A gamepad that had a seat has gone. */
  onUnplugged: () => void;
  /** A gamepad of this name was pressed, and its layout is unknown. */
  onUnknownLayout: (name: string) => void;
}

/** Reads the gamepads for as long as the window has the focus. */
export function listenToGamepads(devices: Devices, target: GamepadTarget): Gamepads {
  const seats = new PadSeats();
  const seated: Partial<Record<Seat, { pad: Gamepad; reader: GamepadReader }>> = {};
  /** The pads whose set-up has been offered. Whoever has turned it down is not asked again. */
  const offered = new Set<string>();
  let timer: ReturnType<typeof setInterval> | undefined;

  function read(pad: Gamepad, reader: GamepadReader): void {
    const settings = devices.settings.peek();
    const capture = devices.padCapture.peek();
    const needsSetUp = pad.mapping !== 'standard' && !layoutOf(pad, settings) && !offered.has(pad.id);
    if (capture?.name === pad.id) {
      reader.read(AT_REST);
      capture.take(pad);
    } else if (!needsSetUp || devices.guard.isOn.peek()) {
      reader.read(readPad(pad, settings));
    } else if (!capture && pad.buttons.some(({ pressed }) => pressed)) {
      offered.add(pad.id);
      target.onUnknownLayout(pad.id);
    }
  }

  function readSeat(seat: Seat, pad: Gamepad | undefined): void {
    const before = seated[seat];
    if (pad) {
      const reader = before?.reader ?? new GamepadReader(seat, devices, target);
      seated[seat] = { pad, reader };
      if (!before) target.onPlugged();
      read(pad, reader);
    } else if (before) {
      seated[seat] = undefined;
      before.reader.read(AT_REST);
      target.onUnplugged();
    }
  }

  function poll(): void {
    if (timer === undefined) return;
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const bySeat = seats.seat(pads);
    const plugged = BOTH_SEATS.filter((seat) => bySeat[seat]);
    if (plugged.join() !== devices.pluggedPads.peek().join()) devices.pluggedPads.value = plugged;
    for (const seat of BOTH_SEATS) readSeat(seat, bySeat[seat]);
    const unmapped = [...new Set(pads.filter(({ mapping }) => mapping !== 'standard').map(({ id }) => id))];
    if (unmapped.join() !== devices.unmappedPads.peek().join()) devices.unmappedPads.value = unmapped;
    if (pads.length === 0) stopPolling();
  }

  function onChange(): void {
    timer ??= setInterval(poll, MENU_POLL_MS);
    poll();
  }

  function stopPolling(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function listen(): void {
    addEventListener('gamepadconnected', onChange);
    addEventListener('gamepaddisconnected', onChange);
    timer ??= setInterval(poll, MENU_POLL_MS);
  }

  /** Chromium polls for gamepads 250 times a second for as long as anything listens. */
  function stopListening(): void {
    stopPolling();
    removeEventListener('gamepadconnected', onChange);
    removeEventListener('gamepaddisconnected', onChange);
  }

  function rumble(effect: Rumble): void {
    for (const seat of effect.seat ? [effect.seat] : BOTH_SEATS) {
      if (!settingsAt(devices, seat).rumble) continue;
      const { pad, reader } = seated[padSeat(devices.seating.peek(), seat)] ?? {};
      if (pad && reader && performance.now() - reader.usedAt < IN_HAND_MS) playRumble(pad, effect);
    }
  }

  listen();
  addEventListener('focus', listen);
  addEventListener('blur', stopListening);
  return { poll, rumble };
}
