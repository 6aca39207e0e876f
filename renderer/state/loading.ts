import { signal, type ReadonlySignal } from '@preact/signals';

/** A shorter wait is over before an indicator could be read, and it would only flash. */
const PATIENCE_MS = 400;

/** A file of this size may hold the page up for longer than that, in one go. */
const LARGE_FILE_BYTES = 300_000;

/** What the player is waiting for. */
export class Loading {
  private readonly shown = signal<{ share?: number } | undefined>(undefined);
  /** Set once a wait is long, with how much of it is done, 0–1, where that is known. */
  readonly progress: ReadonlySignal<{ share?: number } | undefined> = this.shown;
  private waits = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Waits for some work, which shows if it takes long. */
  async track<Result>(work: Promise<Result>): Promise<Result> {
    if (this.waits++ === 0) this.timer = setTimeout(() => this.show(), PATIENCE_MS);
    try {
      return await work;
    } finally {
      if (--this.waits === 0) this.hide();
    }
  }

  /** Reads a file. While a large one is parsed no timer can run, so that wait is shown before it begins. */
  trackFile<Result>(bytes: number, read: () => Result | Promise<Result>): Promise<Result> {
    const readWhenShown = async (): Promise<Result> => {
      if (bytes >= LARGE_FILE_BYTES) {
        this.show();
        await nextPaint();
      }
      return read();
    };
    return this.track(readWhenShown());
  }

  /** Tells how much of the work is done, 0–1. */
  readonly report = (share: number): void => {
    if (this.shown.peek()) this.shown.value = { share };
  };

  private show(): void {
    this.shown.value ??= {};
  }

  private hide(): void {
    clearTimeout(this.timer);
    this.shown.value = undefined;
  }
}

/** Two frames' time, by a timer: a hidden window gets no frames. */
function nextPaint(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, 40));
}
