import type { DeviceTarget } from './controls';
import type { Devices } from './devices';

/** Two presses are a double click within this time and this distance, as most systems have it. */
const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = { mouse: 5, touch: 30 };

/** The name by which the pointer's presses are told from those of keys and buttons. */
const SOURCE = 'pointer';

interface PointerPress {
  event: PointerEvent;
  time: number;
  /** The control, or the field, that it landed on. */
  control: Element | null;
  /** Whether that is another than the press before it landed on. */
  isElsewhere: boolean;
  /** Whether it is the second half of a double click, whose first half landed elsewhere. */
  isSecondHalf: boolean;
  /** Whether the window has moved since the press before, as into full screen. The system then counts afresh. */
  hasWindowMoved: boolean;
  /** Whether it was meant for a game. */
  isMove: boolean;
}

function isDouble(first: PointerPress | undefined, second: PointerEvent): boolean {
  if (!first || first.isSecondHalf || performance.now() - first.time > DOUBLE_CLICK_MS) return false;
  const distance = Math.hypot(second.screenX - first.event.screenX, second.screenY - first.event.screenY);
  return distance <= DOUBLE_CLICK_PX[second.pointerType === 'touch' ? 'touch' : 'mouse'];
}

/** Where the page's corner is on the screen. */
function originOf({ screenX, screenY, clientX, clientY }: PointerEvent): string {
  return [screenX - clientX, screenY - clientY].map(Math.round).join();
}

/**
 * Notes when a mouse or a finger becomes the device last used, and swallows the clicks that belong to something
 * else: those that were meant for a game, and the second half of a double click on what the first half brought up.
 */
export function listenToClicks(devices: Devices, target: DeviceTarget): void {
  const { strayPresses } = devices;
  let latest: PointerPress | undefined;

  function onPointerDown(event: PointerEvent): void {
    devices.last.value = event.pointerType === 'touch' ? 'touch' : 'pointer';
    const element = event.target instanceof Element ? event.target : undefined;
    const control = element?.closest('button, input, label, .arena, .layer') ?? null;
    const isElsewhere = control !== latest?.control;
    const isSecondHalf = isElsewhere && isDouble(latest, event);
    const isInPlay = target.activeControls() !== undefined;
    const isOnField = isInPlay && control?.matches('.arena') === true;
    if (isOnField) strayPresses.noteMove(SOURCE);
    const isOnResult = Boolean(element?.closest('.card, .scrim:has(> .card), .skip-ending'));
    const isStray = !isInPlay && isOnResult && strayPresses.isStray(SOURCE);
    latest = {
      event,
      time: performance.now(),
      control,
      isElsewhere,
      isSecondHalf,
      hasWindowMoved: latest !== undefined && originOf(latest.event) !== originOf(event),
      isMove: isOnField || isStray,
    };
    // The field and the editor's cells act as the pointer goes down, before the system has counted the clicks.
    if (isSecondHalf || isStray) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    // A click that a key or a gamepad has made has no count.
    if (!latest || event.detail === 0) return;
    const isSecondHalf = latest.hasWindowMoved ? latest.isSecondHalf : latest.isElsewhere && event.detail > 1;
    if (!latest.isMove && !isSecondHalf) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener('pointerdown', onPointerDown, { capture: true });
  addEventListener('pointerup', () => strayPresses.noteRelease(SOURCE), { capture: true });
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, onClick, { capture: true });
}
