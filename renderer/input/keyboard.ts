import {
  activate,
  focusedControl,
  isTextField,
  mainControl,
  moveFocus,
  wrapTab,
  type Direction,
} from '../widgets/focus';
import { bindingOf, type Press } from './bindings';
import type { DeviceTarget } from './controls';
import type { Capture, Devices } from './devices';

const MENU_ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** Makes keys play the game when one runs, and work the cards and dialogs otherwise. */
export function listenToKeyboard(devices: Devices, target: DeviceTarget): void {
  const { held, capture, typedKeys } = devices;
  const pressOf = (code: string): Press | undefined => bindingOf(devices.settings.peek(), code);
  /** The arrow that may repeat in a menu: one that is still held from the game must not wander off. */
  let menuArrow: string | undefined;

  function noteKey({ code, key }: KeyboardEvent): void {
    devices.last.value = 'keyboard';
    if (code.startsWith('Key') && /^[a-z]$/i.test(key) && typedKeys.peek()[code] !== key.toUpperCase()) {
      typedKeys.value = { ...typedKeys.peek(), [code]: key.toUpperCase() };
    }
  }

  function isShortcut({ ctrlKey, metaKey, altKey, code }: KeyboardEvent): boolean {
    if (!pressOf(code)) return ctrlKey || metaKey || altKey;
    const isFree = (...codes: string[]): boolean => !codes.some(pressOf);
    return (
      metaKey ||
      (ctrlKey && isFree('ControlLeft', 'ControlRight')) ||
      (altKey && isFree('AltLeft', 'AltRight'))
    );
  }

  function captureKey(event: KeyboardEvent, waiting: Capture): void {
    if (event.repeat || event.code !== 'Tab') event.preventDefault();
    if (event.repeat) return;
    capture.value = undefined;
    if (waiting.device === 'keyboard' && event.code !== 'Tab' && event.code !== 'Escape')
      waiting.take(event.code);
  }

  function playKey(event: KeyboardEvent, press: Press): void {
    event.preventDefault();
    menuArrow = undefined;
    if (event.repeat) return;
    if (press.action === 'pause') {
      target.togglePause();
    } else {
      held.keys[press.seat][press.action] = 1;
      target.activeControls()?.press(press);
    }
  }

  function menuKey(event: KeyboardEvent, press: Press | undefined): void {
    const { code, repeat } = event;
    const arrow = MENU_ARROWS[code];
    const isNative = code === 'Space' || event.key === 'Enter';
    if (arrow) {
      event.preventDefault();
      if (!repeat) menuArrow = code;
      if (menuArrow === code) moveFocus(arrow);
    } else if (isNative || press?.action === 'fire') {
      if (isNative && !repeat && focusedControl()) return;
      event.preventDefault();
      if (!repeat) activate();
    } else if (press?.action === 'pause' && !repeat) {
      target.togglePause();
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const waiting = capture.peek();
    const press = pressOf(event.code);
    if (waiting) {
      captureKey(event, waiting);
    } else if (event.defaultPrevented || event.isComposing || isShortcut(event)) {
      return;
    } else if (event.code === 'Tab') {
      wrapTab(event);
    } else if (isTextField(event.target)) {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      event.preventDefault();
      mainControl()?.focus();
    } else if (event.code === 'Escape') {
      if (!event.repeat) target.goBack();
    } else if (!target.activeControls()) {
      menuKey(event, press);
    } else if (press) {
      playKey(event, press);
    }
  }

  addEventListener('keydown', noteKey, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', ({ code }) => {
    const press = pressOf(code);
    if (press) held.keys[press.seat][press.action] = 0;
  });
}
