/** A worn stick seldom comes to rest further out than this. */
const DEAD_ZONE = 0.28;

/** Past this lean, a stick that stands still is being held. */
const MAX_DRIFT = 0.5;

/** How far a resting stick may tremble, and how far its dead zone reaches past it. */
const TREMBLE = 0.04;
const MARGIN = 0.1;

const SETTLE_MS = 300;

/** One axis of a stick. Its dead zone grows to take in the place where a worn stick has come to rest. */
export class StickAxis {
  private rest: number | undefined;
  private still = { position: 0, since: 0 };

  /** How far a position leans, −1 to 1. It starts from 0 at the dead zone's edge, so that fine aim stays fine. */
  leanAt(position: number): number {
    this.rest ??= Math.abs(position) < MAX_DRIFT ? position : 0;
    const edge = Math.max(DEAD_ZONE, this.rest * Math.sign(position) + MARGIN);
    return Math.abs(position) <= edge ? 0 : (Math.sign(position) * (Math.abs(position) - edge)) / (1 - edge);
  }

  /** Learns where it rests. Call it only outside play, where nobody holds a slight lean on purpose. */
  settle(position: number): void {
    const now = performance.now();
    if (Math.abs(position - this.still.position) > TREMBLE) this.still = { position, since: now };
    else if (now - this.still.since >= SETTLE_MS && Math.abs(position) < MAX_DRIFT) this.rest = position;
  }
}
