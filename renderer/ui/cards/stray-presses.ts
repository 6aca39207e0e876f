import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { lastDevice } from '../../input/hints';
import { bindingOf } from '../../input/keyboard';

const GUARD_MS = 400;

/** Makes a result card ignore the clicks, keys and buttons that begin in its first 400 ms. */
export function useStrayPressGuard(card: RefObject<HTMLElement | null>, isResult: boolean): void {
  useLayoutEffect(() => {
    if (!isResult) return undefined;
    const shownAt = performance.now();
    const isEarly = (event: Event): boolean => event.timeStamp - shownAt < GUARD_MS;
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    let isPointerStray = true;

    function onKeyDown(event: KeyboardEvent): void {
      if (isEarly(event) && (bindingOf(event.code) ?? event.code === 'Space')) event.preventDefault();
    }

    function onMouseDown(event: MouseEvent): void {
      // The main button keeps the focus, so that the fire key still does what the card says.
      const isOnButton = event.target instanceof Element && event.target.closest('button');
      if (isPointerStray || isOnButton) event.preventDefault();
    }

    function onClick(event: MouseEvent): void {
      const isStray = event.detail > 0 ? isPointerStray : lastDevice.peek() === 'gamepad' && isEarly(event);
      if (isStray) event.stopPropagation();
    }

    addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', (event) => (isPointerStray = isEarly(event)), options);
    card.current?.addEventListener('mousedown', onMouseDown, options);
    card.current?.addEventListener('click', onClick, options);
    return () => listeners.abort();
  }, []);
}
