import type { Size } from '#shared/engine/geometry';
import type { Controls, Pointing } from './controls';
import type { Devices } from './devices';

const PRIMARY = { button: 0, bit: 1 };
const SECONDARY = { button: 2, bit: 2 };

/** A second mouse button comes and goes as a `pointermove` that names it. */
function typeOf({ type, button, buttons }: PointerEvent): Pointing['type'] {
  if (type === 'pointerleave' || type === 'pointercancel') return 'leave';
  if (type === 'pointerenter') return 'enter';
  if (button === PRIMARY.button) return buttons & PRIMARY.bit ? 'down' : 'up';
  return button === SECONDARY.button && buttons & SECONDARY.bit ? 'secondary' : 'move';
}

function isMeant(devices: Devices, controls: Controls, event: PointerEvent, type: Pointing['type']): boolean {
  // A card that goes away uncovers the field under a mouse that nobody may be holding.
  if (type === 'enter') return devices.last.peek() === 'pointer';
  if (type === 'down') return !(event.target instanceof Element && event.target.closest('button'));
  return event.isPrimary || controls.followsEveryFinger === true;
}

/** Passes what the pointer does over `area` to the game in play, as places on the field that `box` shows. */
export function followPointer(
  devices: Devices,
  activeControls: () => Controls | undefined,
  { area, box, field }: { area: HTMLElement; box: HTMLElement; field: Size },
): () => void {
  const listeners = new AbortController();
  const { signal } = listeners;

  function onPointer(event: PointerEvent): void {
    const type = typeOf(event);
    const controls = activeControls();
    if (!controls || !isMeant(devices, controls, event, type)) return;
    const { left, top, width, height } = box.getBoundingClientRect();
    controls.point({
      type,
      x: ((event.clientX - left) * field.width) / width,
      y: ((event.clientY - top) * field.height) / height,
      isTouch: event.pointerType === 'touch',
      id: event.pointerId,
      isPressed: event.buttons !== 0 && type !== 'leave',
    });
  }

  for (const type of [
    'pointerenter',
    'pointerdown',
    'pointermove',
    'pointerup',
    'pointerleave',
    'pointercancel',
  ] as const) {
    area.addEventListener(type, onPointer, { signal });
  }
  area.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  return () => listeners.abort();
}
