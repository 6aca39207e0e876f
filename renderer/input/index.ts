import { effect } from '@preact/signals';
import type { DeviceTarget } from './controls';
import type { Devices } from './devices';
import { listenToGamepads } from './gamepad';
import { listenToKeyboard } from './keyboard';
import { listenToPointer } from './pointer';

/** Starts to listen to every device. Gamepads send no events, so it returns the way to read them at once. */
export function listenToDevices(devices: Devices, target: DeviceTarget): () => void {
  function loseFocus(): void {
    devices.held.releaseKeys();
    target.pause();
  }

  listenToKeyboard(devices, target);
  listenToPointer(devices);
  addEventListener('blur', loseFocus);
  document.addEventListener('visibilitychange', loseFocus);
  // A browser shows the focus for keys by itself, but knows nothing of gamepads.
  effect(() => {
    document.documentElement.dataset.device = devices.last.value;
  });
  return listenToGamepads(devices, target);
}
