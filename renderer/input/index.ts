import { effect } from '@preact/signals';
import { listenToClicks } from './clicks';
import type { DeviceTarget } from './controls';
import type { Devices } from './devices';
import { guardPointer } from './guarded-pointer';
import { followKeyMarks } from './key-marks';
import { listenToKeyboard } from './keyboard';
import { markRestingPointer } from './resting-pointer';

/** Starts to listen to the keyboard, the pointer and the window's focus. */
export function listenToDevices(devices: Devices, target: DeviceTarget): void {
  function loseFocus(): void {
    devices.held.releaseKeys();
    devices.guard.releaseAll();
    target.loseFocus();
  }

  followKeyMarks(devices);
  listenToKeyboard(devices, target);
  listenToClicks(devices, target);
  guardPointer(devices.guard, target);
  markRestingPointer();
  addEventListener('blur', loseFocus);
  addEventListener('focus', target.regainFocus);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || !document.hasFocus()) loseFocus();
    else target.regainFocus();
  });
  // A browser shows the focus for keys by itself, but knows nothing of gamepads.
  effect(() => {
    document.documentElement.dataset.device = devices.last.value;
  });
}
