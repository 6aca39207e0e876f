/** Copies of a sound that start closer than this fuse into one loud one. */
const GAP_MS = 28;

/** A copy that would have to wait longer than this no longer belongs to what the player saw. */
const LONGEST_WAIT_MS = 170;

/**
 * When a sound that is due at `dueMs` starts, given the starts already booked for it in rising order.
 * Copies that are due together ripple, and those too far down the ripple get undefined.
 */
export function rippleStartMs(bookedMs: readonly number[], dueMs: number): number | undefined {
  let startMs = dueMs;
  for (const takenMs of bookedMs) {
    if (startMs > takenMs - GAP_MS && startMs < takenMs + GAP_MS) startMs = takenMs + GAP_MS;
  }
  return startMs - dueMs <= LONGEST_WAIT_MS ? startMs : undefined;
}

/** The bookings with one more, and without those that can no longer be in the way at `nowMs`. */
export function book(bookedMs: readonly number[], startMs: number, nowMs: number): number[] {
  return [...bookedMs.filter((takenMs) => takenMs > nowMs - GAP_MS), startMs].sort((a, b) => a - b);
}
