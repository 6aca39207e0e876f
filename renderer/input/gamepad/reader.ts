import { BUTTON_ACTIONS } from '#shared/saved/settings';
import { activate, moveFocus, type Direction } from '../../widgets/focus';
import type { Action, Seat } from '../bindings';
import type { DeviceTarget } from '../controls';
import { settingsAt, type Devices } from '../devices';
import { padSeat } from '../seating';
import { BACK_BUTTON, CONFIRM_BUTTON, D_PAD, FIRST_D_PAD_BUTTON, type PadReading } from './reading';
import { StickAxis } from './stick-axis';

const MENU_LEAN = 0.45;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;

/** Makes one gamepad, at its seat, play the game or work the cards and dialogs. */
export class GamepadReader {
  /** When it was last pressed or pushed, on the clock of `performance.now`. */
  usedAt = -Infinity;
  private readonly pressed: boolean[] = [];
  private readonly axes = { x: new StickAxis(), y: new StickAxis() };
  /** The way that it last pushed in a menu, and when that repeats. */
  private direction: Direction | undefined;
  private repeatAt = 0;

  constructor(
    /** The seat that it has, unless two people have taken theirs the other way round. */
    private readonly firstSeat: Seat,
    private readonly devices: Devices,
    private readonly target: DeviceTarget,
  ) {}

  private get seat(): Seat {
    return padSeat(this.devices.seating.peek(), this.firstSeat);
  }

  /** Acts on what has changed since the last reading. */
  read(reading: PadReading): void {
    const { held, strayPresses, guard } = this.devices;
    this.readStick(reading);
    for (let button = 0; button < FIRST_D_PAD_BUTTON + D_PAD.length; button++) {
      const isPressed = reading.buttons[button] ?? false;
      const wasPressed = this.pressed[button] ?? false;
      const action = this.actionOf(button);
      if (action) held.buttons[this.seat][action] = Number(isPressed);
      this.pressed[button] = isPressed;
      if (isPressed && !wasPressed) this.onButton(button, action);
      if (wasPressed && !isPressed) {
        strayPresses.noteRelease(this.sourceOf(button));
        guard.release({ device: this.seat, id: button });
      }
    }
    this.navigate();
  }

  private readStick({ x, y }: PadReading): void {
    const { axes } = this;
    if (!this.target.activeControls()) {
      axes.x.settle(x);
      axes.y.settle(y);
    }
    const stick = this.devices.held.sticks[this.seat];
    const across = axes.x.leanAt(x);
    const down = axes.y.leanAt(y);
    stick.left = Math.max(0, -across);
    stick.right = Math.max(0, across);
    stick.up = Math.max(0, -down);
    stick.down = Math.max(0, down);
  }

  private sourceOf(control: number | Direction): string {
    return `${this.firstSeat}/${control}`;
  }

  private actionOf(button: number): Action | undefined {
    const { buttons } = settingsAt(this.devices, this.seat);
    return D_PAD[button - FIRST_D_PAD_BUTTON] ?? BUTTON_ACTIONS.find(({ id }) => buttons[id] === button)?.id;
  }

  private noteUse(): void {
    this.usedAt = performance.now();
    this.devices.last.value = 'gamepad';
  }

  private onButton(button: number, action: Action | undefined): void {
    const { seat, devices, target } = this;
    const waiting = devices.capture.peek();
    const controls = target.activeControls();
    this.noteUse();
    if (waiting) {
      devices.capture.value = undefined;
      if (waiting.device === 'gamepad' && button < FIRST_D_PAD_BUTTON) waiting.take(button);
    } else if (devices.seatTaker.peek()?.({ pad: this.firstSeat })) {
      return;
    } else if (controls && devices.guard.isOn.peek()) {
      devices.guard.press({ device: seat, id: button }, action === 'pause' ? target.pause : undefined);
      if (action && action !== 'pause') controls.press({ action, seat });
      else controls.pressOther?.();
    } else if (controls && action !== 'pause') {
      devices.strayPresses.noteMove(this.sourceOf(button));
      if (action) controls.press({ action, seat });
    } else if (!controls && devices.strayPresses.isStray(this.sourceOf(button))) {
      return;
    } else if (action === 'pause') {
      target.togglePause();
    } else if (action === 'fire' || button === CONFIRM_BUTTON) {
      activate();
    } else if (button === BACK_BUTTON) {
      target.goBack();
    } else if (action === 'retry') {
      target.retry();
    }
  }

  private navigate(): void {
    const { seat, devices } = this;
    const { held, strayPresses } = devices;
    let direction: Direction | undefined;
    for (const way of D_PAD) {
      if ((held.buttons[seat][way] ?? 0) + (held.sticks[seat][way] ?? 0) > MENU_LEAN) direction = way;
    }
    const isNew = direction !== this.direction;
    if (isNew && this.direction) strayPresses.noteRelease(this.sourceOf(this.direction));
    this.direction = direction;
    if (!direction) return;
    const isInPlay = this.target.activeControls() !== undefined;
    if (isNew) this.noteUse();
    if (isNew && isInPlay) strayPresses.noteMove(this.sourceOf(direction));
    // A push that was meant for the game must not wander off on the card that follows.
    if (isInPlay || (isNew && strayPresses.isStray(this.sourceOf(direction)))) {
      this.repeatAt = Infinity;
    } else if (isNew || performance.now() >= this.repeatAt) {
      this.repeatAt = performance.now() + (isNew ? REPEAT_AFTER_MS : REPEAT_EVERY_MS);
      moveFocus(direction);
    }
  }
}
