import type { Size } from '#shared/engine/geometry';
import type { Pointing } from './controls';
import { lastDevice } from './hints';
import { activeControls } from './target';

const SECONDARY_BUTTON = 2;

function typeOf({ type, button }: PointerEvent): Pointing['type'] {
  if (type === 'pointerleave' || type === 'pointercancel') return 'leave';
  if (type === 'pointerup') return 'up';
  if (button === SECONDARY_BUTTON && type === 'pointerdown') return 'secondary';
  return type === 'pointerdown' && button === 0 ? 'down' : 'move';
}

/** Passes what the pointer does over `area` to the game in play, as places on the field that `box` shows. */
export function followPointer(area: HTMLElement, box: HTMLElement, field: Size): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;

  function onPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown' && event.target instanceof Element && event.target.closest('button'))
      return;
    const { left, top, width, height } = box.getBoundingClientRect();
    activeControls()?.point({
      type: typeOf(event),
      x: ((event.clientX - left) * field.width) / width,
      y: ((event.clientY - top) * field.height) / height,
      isTouch: event.pointerType === 'touch',
    });
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointerleave', 'pointercancel'] as const) {
    area.addEventListener(type, onPointer, { signal });
  }
  area.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => listeners.abort();
}

/** Notes when a mouse or a finger becomes the device last used. */
export function listenToPointer(): void {
  const notice = ({ pointerType }: PointerEvent): void => {
    lastDevice.value = pointerType === 'touch' ? 'touch' : 'pointer';
  };
  addEventListener('pointerdown', notice, { capture: true });
}
