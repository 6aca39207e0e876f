import { signal } from '@preact/signals';

/** How long a way to pause must be held. */
const HOLD_MS = 2000;
const STEP_MS = 50;

/** A system may never tell that a key was let go, which must not lock anyone in. So a press counts for this long. */
const FORGOTTEN_MS = 5000;

/** A key, a button or a finger. */
export interface Source {
  /** The keyboard, a gamepad or the screen. Only a press on the same one spoils a hold, so a child may play on. */
  device: string;
  id: string | number;
}

function isSame(a: Source, b: Source): boolean {
  return a.device === b.device && a.id === b.id;
}

/** While it is on, every press is play, and only a way to pause that is held alone for two seconds pauses. */
export class Guard {
  readonly isOn = signal(false);
  /** How far the present hold has got, 0–1. */
  readonly progress = signal(0);
  /** How many holds have been tried since it came on. */
  readonly tries = signal(0);
  private down: (Source & { at: number })[] = [];
  private hold: { source: Source; timer: ReturnType<typeof setInterval> } | undefined;

  /** Turns it on or off. */
  turn(isOn: boolean): void {
    this.releaseAll();
    this.tries.value = 0;
    this.isOn.value = isOn;
  }

  /** Notes a new press. That of a way to pause comes with `pause`, which is called if it is held. */
  press(source: Source, pause?: () => void): void {
    const at = performance.now();
    const others = this.down.filter((other) => !isSame(other, source) && at - other.at < FORGOTTEN_MS);
    this.down = [...others, { ...source, at }];
    if (this.hold?.source.device === source.device) this.endHold();
    if (!pause || this.hold || others.some(({ device }) => device === source.device)) return;
    this.tries.value++;
    this.hold = { source, timer: setInterval(() => this.follow(at, pause), STEP_MS) };
  }

  release(source: Source): void {
    this.down = this.down.filter((other) => !isSame(other, source));
    if (this.hold && isSame(this.hold.source, source)) this.endHold();
  }

  /** Lets go of everything: no release is told of once the focus has gone. */
  releaseAll(): void {
    this.down = [];
    this.endHold();
  }

  private follow(since: number, pause: () => void): void {
    this.progress.value = Math.min(1, (performance.now() - since) / HOLD_MS);
    if (this.progress.peek() < 1) return;
    this.endHold();
    pause();
  }

  private endHold(): void {
    clearInterval(this.hold?.timer);
    this.hold = undefined;
    this.progress.value = 0;
  }
}
