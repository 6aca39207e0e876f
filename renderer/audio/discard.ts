/**
 * Frees bytes now, by sending them to a closed port. Left to the garbage collector, played music piles up by
 * 11 MB a minute. `ArrayBuffer.prototype.transfer` would not do: Chromium keeps its own hold on the memory.
 */
export function discard(bytes: ArrayBuffer): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  try {
    port1.postMessage(null, [bytes]);
  } catch {
    // A browser may refuse to part with a sound's samples, and then its collector has to do.
  }
  port1.close();
}
