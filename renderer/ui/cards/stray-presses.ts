import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bindingOf } from '../../input/bindings';
import { useDevices } from '../../input/devices';

const GUARD_MS = 400;

/** Makes a result card ignore the clicks, the game's keys and the gamepad's presses that begin in its first 400 ms. */
export function useStrayPressGuard(card: RefObject<HTMLElement | null>, isResult: boolean): void {
  const devices = useDevices();
  useLayoutEffect(() => {
    if (!isResult) return undefined;
    devices.ignoreUntil = performance.now() + GUARD_MS;
    const isEarly = (event: Event): boolean => event.timeStamp < devices.ignoreUntil;
    const listeners = new AbortController();
    const options = { capture: true, signal: listeners.signal };
    let isPointerStray = true;

    function onKeyDown(event: KeyboardEvent): void {
      if (isEarly(event) && (bindingOf(devices.settings.peek(), event.code) ?? event.code === 'Space'))
        event.preventDefault();
    }

    function onMouseDown(event: MouseEvent): void {
      // The main button keeps the focus, so that the fire key still does what the card says.
      const isOnButton = event.target instanceof Element && event.target.closest('button');
      if (isPointerStray || isOnButton) event.preventDefault();
    }

    function onClick(event: MouseEvent): void {
      if (event.detail > 0 && isPointerStray) event.stopPropagation();
    }

    addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', (event) => (isPointerStray = isEarly(event)), options);
    card.current?.addEventListener('mousedown', onMouseDown, options);
    card.current?.addEventListener('click', onClick, options);
    return () => {
      devices.ignoreUntil = 0;
      listeners.abort();
    };
  }, []);
}
