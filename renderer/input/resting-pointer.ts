/** Long enough that the pointer does not blink while one player aims with it and another with keys. */
const REST_MS = 1500;

/** Marks the page with `data-pointer-rests` while the mouse lies still, so that the styles can hide it. */
export function markRestingPointer(): void {
  let timer: number | undefined;
  const mark = (rests: boolean): boolean =>
    document.documentElement.toggleAttribute('data-pointer-rests', rests);

  function wake(): void {
    mark(false);
    clearTimeout(timer);
    timer = window.setTimeout(() => mark(true), REST_MS);
  }

  mark(true);
  addEventListener('pointermove', wake, { capture: true, passive: true });
}
