import { MAX_FRAME_SECONDS } from '#shared/engine/clock';

/** Calls back on every refresh of the screen, with no cap, for only as long as there is something to draw. */
export class FrameLoop {
  private request: number | undefined;
  private lastTime: number | undefined;

  /** `onFrame` gets the real seconds since the last frame, and returns whether it wants another. */
  constructor(private readonly onFrame: (seconds: number) => boolean) {}

  /** Asks for a frame. Time spent asleep is not counted. */
  wake(): void {
    this.request ??= requestAnimationFrame(this.frame);
  }

  /** Cancels the coming frame. */
  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
    this.request = this.lastTime = undefined;
  }

  private readonly frame = (time: number): void => {
    const seconds = Math.min(MAX_FRAME_SECONDS, (time - (this.lastTime ?? time)) / 1000);
    this.request = this.lastTime = undefined;
    if (!this.onFrame(seconds)) return;
    this.lastTime = time;
    this.wake();
  };
}
