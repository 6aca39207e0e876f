/** Returns the way to keep the screen on, or to let it sleep again. A gamepad wakes no screen by itself. */
export function createWakeLock(): (isWanted: boolean) => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  return (isWanted) => {
    if (isWanted) {
      // A browser may refuse, to save its battery.
      lock ??= navigator.wakeLock.request('screen').catch(() => undefined);
    } else {
      void lock?.then((held) => held?.release());
      lock = undefined;
    }
  };
}
