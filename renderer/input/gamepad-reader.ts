import { BUTTON_ACTIONS } from '#shared/saved/settings';
import { activate, moveFocus, type Direction } from '../widgets/focus';
import type { Action, Seat } from './bindings';
import type { DeviceTarget } from './controls';
import type { Devices } from './devices';

const DEAD_ZONE = 0.18;
const MENU_LEAN = 0.5;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;
const CONFIRM_BUTTON = 0;
const BACK_BUTTON = 1;
const FIRST_D_PAD_BUTTON = 12;
const D_PAD = ['up', 'down', 'left', 'right'] as const;

function lean(axis: number): number {
  return Math.max(0, (axis - DEAD_ZONE) / (1 - DEAD_ZONE));
}

/** Makes the gamepad at one seat play the game, or work the cards and dialogs. */
export class GamepadReader {
  private readonly pressed: boolean[] = [];
  /** The way that it last pushed in a menu, and when that repeats. */
  private direction: Direction | undefined;
  private repeatAt = 0;

  constructor(
    private readonly seat: Seat,
    private readonly devices: Devices,
    private readonly target: DeviceTarget,
  ) {}

  /** Acts on what has changed since the last reading. With no gamepad, all is let go. */
  read(pad: Gamepad | undefined): void {
    const { held } = this.devices;
    const stick = held.sticks[this.seat];
    const x = pad?.axes[0] ?? 0;
    const y = pad?.axes[1] ?? 0;
    stick.left = lean(-x);
    stick.right = lean(x);
    stick.up = lean(-y);
    stick.down = lean(y);
    for (let button = 0; button < FIRST_D_PAD_BUTTON + D_PAD.length; button++) {
      const isPressed = pad?.buttons[button]?.pressed ?? false;
      const action = this.actionOf(button);
      if (action) held.buttons[this.seat][action] = Number(isPressed);
      if (isPressed && !this.pressed[button]) this.onButton(button, action);
      this.pressed[button] = isPressed;
    }
    this.navigate();
  }

  private actionOf(button: number): Action | undefined {
    const { buttons } = this.devices.settings.peek();
    return D_PAD[button - FIRST_D_PAD_BUTTON] ?? BUTTON_ACTIONS.find(({ id }) => buttons[id] === button)?.id;
  }

  private onButton(button: number, action: Action | undefined): void {
    const { seat, devices, target } = this;
    const waiting = devices.capture.peek();
    const controls = target.activeControls();
    devices.last.value = 'gamepad';
    if (waiting) {
      devices.capture.value = undefined;
      if (waiting.device === 'gamepad' && button < FIRST_D_PAD_BUTTON) waiting.take(button);
    } else if (controls && action !== 'pause') {
      if (action) controls.press({ action, seat });
    } else if (performance.now() < devices.ignoreUntil) {
      return;
    } else if (action === 'fire' || (button === CONFIRM_BUTTON && !controls)) {
      activate();
    } else if (button === BACK_BUTTON) {
      target.goBack();
    } else if (action === 'pause') {
      target.togglePause();
    }
  }

  private navigate(): void {
    const { seat, devices } = this;
    const { buttons, sticks } = devices.held;
    let direction: Direction | undefined;
    for (const way of D_PAD) {
      if ((buttons[seat][way] ?? 0) + (sticks[seat][way] ?? 0) > MENU_LEAN) direction = way;
    }
    const isNew = direction !== this.direction;
    this.direction = direction;
    if (direction && isNew) devices.last.value = 'gamepad';
    // A push that began in play must not wander off on the card that follows.
    if (this.target.activeControls() || performance.now() < devices.ignoreUntil) this.repeatAt = Infinity;
    else if (direction && (isNew || performance.now() >= this.repeatAt)) {
      this.repeatAt = performance.now() + (isNew ? REPEAT_AFTER_MS : REPEAT_EVERY_MS);
      moveFocus(direction);
    }
  }
}
