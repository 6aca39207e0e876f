import type { DeviceTarget } from './controls';
import type { Guard, Source } from './guard';

/** With these a browser opens a menu, goes back, scrolls, zooms or moves the focus. */
const BROWSER_GESTURES = ['contextmenu', 'mousedown', 'mouseup', 'auxclick', 'wheel'];

/** Tells the guard of the mouse and the fingers, and while it is on keeps the browser from acting on them. */
export function guardPointer(guard: Guard, { pause }: Pick<DeviceTarget, 'pause'>): void {
  const sourceOf = ({ pointerId }: PointerEvent): Source => ({ device: 'screen', id: pointerId });
  const isOnPause = ({ target }: Event): boolean =>
    target instanceof Element && target.matches('[data-hold-to-pause]');

  function listen(signal: AbortSignal): void {
    const options = { capture: true, passive: false, signal };
    const press = (event: PointerEvent): void =>
      guard.press(sourceOf(event), isOnPause(event) ? pause : undefined);
    const release = (event: PointerEvent): void => guard.release(sourceOf(event));
    addEventListener('pointerdown', press, options);
    addEventListener('pointerup', release, options);
    addEventListener('pointercancel', release, options);
    addEventListener('pointerout', (event) => isOnPause(event) && release(event), options);
    for (const type of BROWSER_GESTURES) addEventListener(type, (event) => event.preventDefault(), options);
  }

  // A listener that may cancel the wheel slows all scrolling, so there is none at other times.
  let listeners: AbortController | undefined;
  guard.isOn.subscribe((isOn) => {
    listeners?.abort();
    listeners = new AbortController();
    if (isOn) listen(listeners.signal);
  });
}
