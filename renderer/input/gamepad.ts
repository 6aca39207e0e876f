import { notify } from '../app/messages';
import { saved } from '../app/saved';
import { goBack, onStage, togglePause } from '../app/screens';
import { BUTTON_BINDINGS, type Action, type Seat } from './bindings';
import { activate, moveFocus } from './focus';
import { BOTH_SEATS, held } from './held';
import { lastDevice } from './hints';
import { activeControls, capture, guard } from './target';

/** Gamepads send no events. In play they are read before each frame; in menus, this often. */
const MENU_POLL_MS = 33;

const DEAD_ZONE = 0.18;
const MENU_LEAN = 0.5;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;
const CONFIRM_BUTTON = 0;
const BACK_BUTTON = 1;
const FIRST_D_PAD_BUTTON = 12;
const D_PAD = ['up', 'down', 'left', 'right'] as const;

interface PadMemory {
  pressed: boolean[];
  /** The way that it last pushed in a menu, and when that repeats. */
  direction: Action | undefined;
  repeatAt: number;
}

const memories: Record<Seat, PadMemory> = {
  left: { pressed: [], direction: undefined, repeatAt: 0 },
  right: { pressed: [], direction: undefined, repeatAt: 0 },
};

let timer: ReturnType<typeof setInterval> | undefined;

function actionOf(button: number): Action | undefined {
  const { buttons } = saved.settings.peek();
  return (
    D_PAD[button - FIRST_D_PAD_BUTTON] ?? BUTTON_BINDINGS.find(({ name }) => buttons[name] === button)?.name
  );
}

function onButton(button: number, seat: Seat): void {
  const action = actionOf(button);
  const waiting = capture.peek();
  const controls = activeControls();
  lastDevice.value = 'gamepad';
  if (waiting) {
    capture.value = undefined;
    if (waiting.device === 'gamepad' && button < FIRST_D_PAD_BUTTON) waiting.take(button);
  } else if (controls && action !== 'pause') {
    if (action) controls.press({ action, seat });
  } else if (performance.now() < guard.until) {
    return;
  } else if (action === 'fire' || (button === CONFIRM_BUTTON && !controls)) {
    activate();
  } else if (button === BACK_BUTTON) {
    goBack();
  } else if (action === 'pause') {
    togglePause();
  }
}

function lean(axis: number): number {
  return Math.max(0, (axis - DEAD_ZONE) / (1 - DEAD_ZONE));
}

function navigate(seat: Seat): void {
  const memory = memories[seat];
  const { buttons, stick } = held[seat];
  let direction: Action | undefined;
  for (const way of D_PAD) {
    if (buttons[way] + stick[way] > MENU_LEAN) direction = way;
  }
  const isNew = direction !== memory.direction;
  memory.direction = direction;
  if (direction && isNew) lastDevice.value = 'gamepad';
  // A push that began in play must not wander off on the card that follows.
  if (activeControls() || performance.now() < guard.until) memory.repeatAt = Infinity;
  else if (direction && (isNew || performance.now() >= memory.repeatAt)) {
    memory.repeatAt = performance.now() + (isNew ? REPEAT_AFTER_MS : REPEAT_EVERY_MS);
    moveFocus(direction);
  }
}

function read(pad: Gamepad | undefined, seat: Seat): void {
  const { pressed } = memories[seat];
  const { buttons, stick } = held[seat];
  const x = pad?.axes[0] ?? 0;
  const y = pad?.axes[1] ?? 0;
  stick.left = lean(-x);
  stick.right = lean(x);
  stick.up = lean(-y);
  stick.down = lean(y);
  for (let button = 0; button < FIRST_D_PAD_BUTTON + D_PAD.length; button++) {
    const isPressed = pad?.buttons[button]?.pressed ?? false;
    const action = actionOf(button);
    if (action) buttons[action] = Number(isPressed);
    if (isPressed && !pressed[button]) onButton(button, seat);
    pressed[button] = isPressed;
  }
  navigate(seat);
}

/** Reads the gamepads, if there are any. The first takes the left seat, and the second the right. */
export function pollGamepads(): void {
  if (timer === undefined) return;
  const pads = navigator.getGamepads().filter((pad) => pad?.mapping === 'standard');
  BOTH_SEATS.forEach((seat, i) => read(pads[i] ?? undefined, seat));
  if (pads.length === 0) stopPolling();
}

function stopPolling(): void {
  clearInterval(timer);
  timer = undefined;
}

/** The polling stops by itself when it finds no gamepad. */
function startPolling(): void {
  timer ??= setInterval(pollGamepads, MENU_POLL_MS);
}

function onUnplugged(): void {
  if (!activeControls()) return;
  onStage.peek()?.pause();
  notify('A gamepad was unplugged, so the game is paused.');
}

function listen(): void {
  addEventListener('gamepadconnected', startPolling);
  addEventListener('gamepaddisconnected', onUnplugged);
  startPolling();
}

/** Chromium polls for gamepads 250 times a second for as long as anything listens. */
function stopListening(): void {
  stopPolling();
  removeEventListener('gamepadconnected', startPolling);
  removeEventListener('gamepaddisconnected', onUnplugged);
}

/** Makes standard gamepads play the game, or work the cards and dialogs, while the window has the focus. */
export function listenToGamepads(): void {
  listen();
  addEventListener('focus', listen);
  addEventListener('blur', stopListening);
}
