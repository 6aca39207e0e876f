import type { Size } from '#shared/engine/geometry';

/** Reports an element's size in device pixels, at first and on each change, and returns the way to stop. */
export function watchPixelSize(element: Element, onSize: (pixels: Size) => void): () => void {
  const listeners = new AbortController();
  const observer = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const { width, height } = entry.contentRect;
    onSize({ width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  });

  /** A move to a screen of another density changes no CSS size, so the element is then observed afresh. */
  function observe(): void {
    observer.disconnect();
    observer.observe(element);
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener('change', observe, { once: true, signal: listeners.signal });
  }

  observe();
  return () => {
    listeners.abort();
    observer.disconnect();
  };
}
