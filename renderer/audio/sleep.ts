/** How long the context runs on after the last sound: a running one costs processor time even in silence. */
const IDLE_MS = 3000;

/** Keeps an audio context running while something needs it, and only then. */
export interface Sleeper {
  /** Wakes the context, and keeps it awake until the returned function is called, once. */
  hold(): () => void;
  /** Settles when a held context runs: in a browser that is after a gesture, and with no device maybe never. */
  running(): Promise<void>;
}

/** Takes charge of suspending and resuming a context. */
export function createSleeper(context: AudioContext): Sleeper {
  let holds = 0;
  let timer: number | undefined;
  let waking: Promise<void> | undefined;

  // Either call fails only when the device has, and then the game goes on in silence.
  const ignore = (): void => undefined;
  const wake = (): Promise<void> => (waking = context.resume().catch(ignore));
  function sleepSoon(): void {
    timer = window.setTimeout(() => {
      waking = undefined;
      context.suspend().catch(ignore);
    }, IDLE_MS);
  }

  // A browser leaves a resume unanswered until it is asked again during a gesture.
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(
      gesture,
      () => {
        if (holds > 0 && context.state !== 'running') void wake();
      },
      { capture: true },
    );
  }
  sleepSoon();

  return {
    hold() {
      holds++;
      window.clearTimeout(timer);
      if (!waking) void wake();
      return () => {
        if (--holds === 0) sleepSoon();
      };
    },
    running: () => (waking && context.state === 'running' ? waking : wake()),
  };
}
