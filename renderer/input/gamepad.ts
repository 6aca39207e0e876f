import { BOTH_SEATS } from './bindings';
import type { DeviceTarget } from './controls';
import type { Devices } from './devices';
import { GamepadReader } from './gamepad-reader';

/** In play, gamepads are read before each frame; in menus, this often. */
const MENU_POLL_MS = 33;

/**
 * Reads standard gamepads while the window has the focus: the first at the left seat, the second at the right.
 * It returns the way to read them at once.
 */
export function listenToGamepads(devices: Devices, target: DeviceTarget): () => void {
  const readers = BOTH_SEATS.map((seat) => new GamepadReader(seat, devices, target));
  let timer: ReturnType<typeof setInterval> | undefined;

  function poll(): void {
    if (timer === undefined) return;
    const pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
    readers.forEach((reader, index) => reader.read(pads[index] ?? undefined));
    if (pads.length === 0) stopPolling();
  }

  function startPolling(): void {
    timer ??= setInterval(poll, MENU_POLL_MS);
  }

  function stopPolling(): void {
    clearInterval(timer);
    timer = undefined;
  }

  function onUnplugged(): void {
    if (!target.activeControls()) return;
    target.pause();
    target.notify({ id: 'gamepad.unplugged' });
  }

  function listen(): void {
    addEventListener('gamepadconnected', startPolling);
    addEventListener('gamepaddisconnected', onUnplugged);
    startPolling();
  }

  /** Chromium polls for gamepads 250 times a second for as long as anything listens. */
  function stopListening(): void {
    stopPolling();
    removeEventListener('gamepadconnected', startPolling);
    removeEventListener('gamepaddisconnected', onUnplugged);
  }

  listen();
  addEventListener('focus', listen);
  addEventListener('blur', stopListening);
  return poll;
}
