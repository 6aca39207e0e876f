import { activate, isTextField, mainControl, moveFocus, wrapTab, type Direction } from '../widgets/focus';
import { bindingOf, type Press } from './bindings';
import type { DeviceTarget } from './controls';
import type { Capture, Devices } from './devices';

const MENU_ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

const MODIFIER_CODE = /^(Shift|Control|Alt)(Left|Right)$/;

/** Makes keys play the game when one runs, and work the cards and dialogs otherwise. */
export function listenToKeyboard(devices: Devices, target: DeviceTarget): void {
  const { held, capture, strayPresses, guard } = devices;
  const pressOf = (code: string): Press | undefined => {
    const seating = devices.seating.peek();
    return seating ? seating.keys.get(code) : bindingOf(devices.settings.peek(), code);
  };
  /** The arrow that may repeat in a menu: one that is still held from the game must not wander off. */
  let menuArrow: string | undefined;
  /** A bound modifier acts on a card when it is let go, and only if it was not the start of a shortcut. */
  let loneModifier: { code: string; act: () => void } | undefined;

  function isShortcut({ ctrlKey, metaKey, altKey, code }: KeyboardEvent): boolean {
    if (MODIFIER_CODE.test(code)) return false;
    // In play, a modifier that is bound may be held together with any other bound key.
    const isMove = (...modifiers: string[]): boolean =>
      target.activeControls() !== undefined && pressOf(code) !== undefined && modifiers.some(pressOf);
    return (
      metaKey ||
      (ctrlKey && !isMove('ControlLeft', 'ControlRight')) ||
      (altKey && !isMove('AltLeft', 'AltRight'))
    );
  }

  function captureKey(event: KeyboardEvent, waiting: Capture): void {
    if (event.repeat || event.code !== 'Tab') event.preventDefault();
    if (event.repeat) return;
    const isAnswer = waiting.device === 'keyboard' && event.code !== 'Tab' && event.code !== 'Escape';
    if (!isAnswer || waiting.take(event.code) === 'taken') capture.value = undefined;
  }

  function playKey(event: KeyboardEvent, press: Press): void {
    event.preventDefault();
    menuArrow = undefined;
    if (event.repeat) return;
    if (press.action === 'pause') {
      target.togglePause();
    } else {
      strayPresses.noteMove(event.code);
      held.keys[press.seat][press.action] = 1;
      target.activeControls()?.press(press);
    }
  }

  /** Every key is play, but for the system's own way to close a window. */
  function guardedKey(event: KeyboardEvent, press: Press | undefined): void {
    if (event.altKey && event.code === 'F4') return;
    event.preventDefault();
    if (event.repeat) return;
    const isPause = event.code === 'Escape' || press?.action === 'pause';
    guard.press({ device: 'keyboard', id: event.code }, isPause ? target.pause : undefined);
    if (press && !isPause) playKey(event, press);
    else target.activeControls()?.pressOther?.();
  }

  function actOnCard({ code, ctrlKey, altKey, shiftKey, metaKey }: KeyboardEvent, act: () => void): void {
    if (!MODIFIER_CODE.test(code)) act();
    else if ([ctrlKey, altKey, shiftKey, metaKey].filter(Boolean).length <= 1) loneModifier = { code, act };
  }

  function menuKey(event: KeyboardEvent, press: Press | undefined): void {
    const { code, repeat } = event;
    const arrow = MENU_ARROWS[code];
    const isConfirming = code === 'Space' || event.key === 'Enter' || press?.action === 'fire';
    const other = press?.action === 'retry' ? target.retry : target.togglePause;
    if (!arrow && !isConfirming && press?.action !== 'pause' && press?.action !== 'retry') return;
    event.preventDefault();
    // A key that no game takes cannot have been meant for one.
    if (!repeat && (press ?? code === 'Space') && strayPresses.isStray(code)) return;
    if (arrow) {
      if (!repeat) menuArrow = code;
      if (menuArrow === code) moveFocus(arrow);
    } else if (!repeat) {
      actOnCard(event, isConfirming ? activate : other);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const waiting = capture.peek();
    const press = pressOf(event.code);
    if (waiting) {
      captureKey(event, waiting);
    } else if (guard.isOn.peek()) {
      guardedKey(event, press);
    } else if (event.defaultPrevented || event.isComposing || isShortcut(event)) {
      return;
    } else if (event.code === 'Tab') {
      wrapTab(event);
    } else if (isTextField(event.target)) {
      const isDone = event.key === 'Enter' && event.target instanceof HTMLInputElement;
      if (!isDone && event.key !== 'Escape') return;
      event.preventDefault();
      mainControl()?.focus();
    } else if (event.code === 'Escape') {
      if (!event.repeat) target.goBack();
    } else if (!event.repeat && devices.seatTaker.peek()?.({ code: event.code })) {
      event.preventDefault();
    } else if (!target.activeControls()) {
      menuKey(event, press);
    } else if (press) {
      playKey(event, press);
    }
  }

  function release(code: string): void {
    const press = pressOf(code);
    if (press) held.keys[press.seat][press.action] = 0;
    strayPresses.noteRelease(code);
    guard.release({ device: 'keyboard', id: code });
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Alt moves the focus to the menu bar as it is let go.
    if (guard.isOn.peek()) event.preventDefault();
    release(event.code);
    // When both Shifts were held, Windows tells only of the second that is let go.
    if (!event.shiftKey) for (const code of ['ShiftLeft', 'ShiftRight']) release(code);
    // A browser presses the focused button when Space is let go, and that press has been dealt with.
    if (event.code === 'Space' && event.target instanceof Element && event.target.closest('#app button'))
      event.preventDefault();
    const modifier = loneModifier;
    loneModifier = undefined;
    if (modifier?.code === event.code && !target.activeControls()) modifier.act();
  }

  function onAnyKey({ repeat }: KeyboardEvent): void {
    devices.last.value = 'keyboard';
    if (!repeat) loneModifier = undefined;
  }

  addEventListener('keydown', onAnyKey, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', onKeyUp);
  for (const type of ['pointerdown', 'blur'])
    addEventListener(type, () => (loneModifier = undefined), { capture: true });
}
