import { effect } from '@preact/signals';
import { onStage } from '../app/screens';
import { listenToGamepads } from './gamepad';
import { releaseKeys } from './held';
import { lastDevice } from './hints';
import { listenToKeyboard } from './keyboard';
import { listenToPointer } from './pointer';

function loseFocus(): void {
  releaseKeys();
  onStage.peek()?.pause();
}

/** Starts to listen to every device. This folder is the one place where they become a game's inputs. */
export function listenToDevices(): void {
  listenToKeyboard();
  listenToPointer();
  listenToGamepads();
  addEventListener('blur', loseFocus);
  document.addEventListener('visibilitychange', loseFocus);
  // A browser shows the focus for keys by itself, but knows nothing of gamepads.
  effect(() => {
    document.documentElement.dataset.device = lastDevice.value;
  });
}
