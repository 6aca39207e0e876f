import { powerSaveBlocker } from 'electron';

/** Returns the way to keep the screen on, or to let it sleep again. A gamepad wakes no screen by itself. */
export function createWakeLock(): (isWanted: boolean) => void {
  let blocker: number | undefined;
  return (isWanted) => {
    if (isWanted) {
      blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    } else if (blocker !== undefined) {
      powerSaveBlocker.stop(blocker);
      blocker = undefined;
    }
  };
}
