import { TICKS_PER_SECOND } from './time';

/** The most real time that one frame may stand for, in seconds: after a stall the rest is dropped. */
export const MAX_FRAME_SECONDS = 0.1;

/** Turns the uneven time between frames into whole ticks. */
export class TickClock {
  /** How far the moment to draw lies behind the last tick stepped, in ticks: views interpolate by it. */
  lag = 0;

  /**
   * How many ticks to step for a frame that stands for `seconds` of game time. With an input waiting, a
   * frame too short for a tick borrows one from the next, so that a press always shows at once.
   */
  advance(seconds: number, hasInput = false): number {
    const due = seconds * TICKS_PER_SECOND - this.lag;
    const ticks = Math.max(Math.ceil(due), hasInput && this.lag < 1 ? 1 : 0);
    this.lag = ticks - due;
    return ticks;
  }
}
