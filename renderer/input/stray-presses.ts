/** How long something that was being tapped must rest before it acts on a card. */
const REST_MS = 400;

/** Tells the presses that were meant for a game from those that are meant for the card after it. */
export class StrayPresses {
  /** The keys and buttons, by any unique name, whose present press was meant for a game. */
  private readonly down = new Set<string>();
  /** When each was last pressed for a game, or let go after that. */
  private readonly busyAt = new Map<string, number>();
  private resultShownAt = -Infinity;

  /** Notes that a result has come up. Nobody can have seen it at once, so the next moment's presses are stray too. */
  noteResult(): void {
    this.resultShownAt = performance.now();
  }

  /** Notes a press that was meant for a game. */
  noteMove(source: string): void {
    this.down.add(source);
    this.busyAt.set(source, performance.now());
  }

  /** Notes that a key or a button was let go, which is when its rest begins. */
  noteRelease(source: string): void {
    if (this.down.delete(source)) this.busyAt.set(source, performance.now());
  }

  /** Notes a new press outside play, and says whether it is stray. One that is must rest afresh. */
  isStray(source: string): boolean {
    const busyAt = Math.max(this.busyAt.get(source) ?? -Infinity, this.resultShownAt);
    const isStray = performance.now() - busyAt < REST_MS;
    if (isStray) this.noteMove(source);
    return isStray;
  }
}
