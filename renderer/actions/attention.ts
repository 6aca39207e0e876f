import { signal, type ReadonlySignal, type Signal } from '@preact/signals';

/** How long after the last input a player is taken to have gone. */
export const ATTENTION_MS = 60_000;

/** A gamepad sends no events, but what it does in a menu moves the focus, clicks or changes a value. */
const INPUT_EVENTS = ['pointermove', 'pointerdown', 'wheel', 'keydown', 'focusin', 'click', 'input'];

function listen(isAttended: Signal<boolean>): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(): void {
    isAttended.value = false;
  }

  // A pointer that only crosses a window in the background does not count.
  function noteActivity(): void {
    clearTimeout(timer);
    isAttended.value = document.hasFocus() && !document.hidden;
    timer = setTimeout(rest, ATTENTION_MS);
  }

  for (const type of INPUT_EVENTS) addEventListener(type, noteActivity, { capture: true, passive: true });
  addEventListener('focus', noteActivity);
  addEventListener('blur', rest);
  document.addEventListener('visibilitychange', noteActivity);
  noteActivity();
}

/** Whether the window is in front, and has had input of late. It is false until the first paint, which must not wait. */
export function watchAttention(): ReadonlySignal<boolean> {
  const isAttended = signal(false);
  new PerformanceObserver((paints, observer) => {
    if (paints.getEntriesByName('first-contentful-paint').length === 0) return;
    observer.disconnect();
    listen(isAttended);
  }).observe({ type: 'paint', buffered: true });
  return isAttended;
}
