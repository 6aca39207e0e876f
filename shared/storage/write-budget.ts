/** What rewriting the files may cost in the long run: 9 MB an hour. */
const BYTES_PER_MS = 2.5;

/** What it may cost at once, after a rest: 2 MB. */
const BURST_MS = 800_000;

/** Spaces out rewrites, so that small files are up to date within a moment and large ones do not wear the disk. */
export class WriteBudget {
  private paidUntil = 0;

  /** How long a write of so many bytes has to wait, in milliseconds. */
  waitFor(bytes: number, now: number): number {
    return Math.max(0, Math.max(0, this.paidUntil - now) + bytes / BYTES_PER_MS - BURST_MS);
  }

  /** Notes a write that has waited so long. */
  spend(bytes: number, now: number): void {
    this.paidUntil = Math.min(Math.max(this.paidUntil, now) + bytes / BYTES_PER_MS, now + BURST_MS);
  }
}
