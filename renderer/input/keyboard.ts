import { saved } from '../app/saved';
import { goBack, togglePause } from '../app/screens';
import { KEY_BINDINGS, type Action, type Press } from './bindings';
import { activate, focusedControl, isTextField, mainControl, moveFocus, wrapTab } from './focus';
import { held } from './held';
import { lastDevice, learnKey } from './hints';
import { activeControls, capture } from './target';

const MENU_ARROWS: Readonly<Record<string, Action>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
};

/** The arrow that may repeat in a menu: one that is still held from the game must not wander off. */
let menuArrow: string | undefined;

/** What a physical key is bound to. */
export function bindingOf(code: string): Press | undefined {
  const { keys } = saved.settings.peek();
  return KEY_BINDINGS.find(({ name }) => keys[name] === code);
}

function isShortcut({ ctrlKey, metaKey, altKey, code }: KeyboardEvent): boolean {
  const isFree = (modifier: string): boolean =>
    !bindingOf(`${modifier}Left`) && !bindingOf(`${modifier}Right`);
  return !bindingOf(code)
    ? ctrlKey || metaKey || altKey
    : metaKey || (ctrlKey && isFree('Control')) || (altKey && isFree('Alt'));
}

function playKey(event: KeyboardEvent, press: Press): void {
  event.preventDefault();
  menuArrow = undefined;
  if (event.repeat) return;
  if (press.action === 'pause') {
    togglePause();
  } else {
    held[press.seat].keys[press.action] = 1;
    activeControls()?.press(press);
  }
}

function menuKey(event: KeyboardEvent): void {
  const { code, repeat } = event;
  const arrow = MENU_ARROWS[code];
  const action = bindingOf(code)?.action;
  const isNative = code === 'Space' || event.key === 'Enter';
  if (arrow) {
    event.preventDefault();
    if (!repeat) menuArrow = code;
    if (menuArrow === code) moveFocus(arrow);
  } else if (isNative || action === 'fire') {
    if (isNative && !repeat && focusedControl()) return;
    event.preventDefault();
    if (!repeat) activate();
  } else if (action === 'pause' && !repeat) {
    togglePause();
  }
}

function onKeyDown(event: KeyboardEvent): void {
  const waiting = capture.peek();
  const press = bindingOf(event.code);
  if (waiting && event.repeat) {
    event.preventDefault();
  } else if (waiting) {
    capture.value = undefined;
    if (event.code === 'Tab') return;
    event.preventDefault();
    if (waiting.device === 'keyboard' && event.code !== 'Escape') waiting.take(event.code);
  } else if (event.defaultPrevented || event.isComposing || isShortcut(event)) {
    return;
  } else if (event.code === 'Tab') {
    wrapTab(event);
  } else if (isTextField(event.target)) {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    mainControl()?.focus();
  } else if (event.code === 'Escape') {
    if (!event.repeat) goBack();
  } else if (!activeControls()) {
    menuKey(event);
  } else if (press) {
    playKey(event, press);
  }
}

/** Makes keys play the game when one runs, and work the cards and dialogs otherwise. */
export function listenToKeyboard(): void {
  const notice = (event: KeyboardEvent): void => {
    lastDevice.value = 'keyboard';
    learnKey(event);
  };
  addEventListener('keydown', notice, { capture: true });
  addEventListener('keydown', onKeyDown);
  addEventListener('keyup', ({ code }) => {
    const press = bindingOf(code);
    if (press) held[press.seat].keys[press.action] = 0;
  });
}
