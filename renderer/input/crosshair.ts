import type { Click } from '#shared/engine/click';
import { clamp, type Point, type Size } from '#shared/engine/geometry';
import { BOTH_SEATS } from './bindings';
import type { Control, Hint } from './control-names';
import type { Controls } from './controls';
import type { Devices } from './devices';
import { Steering } from './steering';

const STEP_PX = 12;
const SPEED_PX = 1000;

/** A press that lasts longer than this is a hold. */
const HOLD_SECONDS = 0.3;

const AIM: Control = {
  pointer: 'control.pointer',
  keyboard: ['left', 'right', 'up', 'down'],
  gamepad: 'stick',
};

/** How to click, on each device. */
export const CLICK: Control = {
  pointer: 'control.click',
  touch: 'control.tap',
  keyboard: ['fire'],
  gamepad: 'fire',
};

/** The hints of these controls. */
export const CROSSHAIR_HINTS: readonly Hint[] = [
  { control: AIM, message: 'hint.aim' },
  { control: CLICK, message: 'hint.pop' },
];

/** Where a click would land. */
export interface Cursor extends Point {
  /** Whether keys or a stick move it, so that it has to be drawn. */
  isCrosshair: boolean;
}

/** Controls that a mode played by clicking can use: the pointer, or a crosshair for keys and sticks. */
export function createCrosshairControls(
  field: Size,
  devices: Devices,
  send: (click: Click) => void,
  canFastForward: () => boolean = () => false,
): Controls<Cursor> {
  const isKeysOrPad = (): boolean => ['keyboard', 'gamepad'].includes(devices.last.peek());
  const cursor = { x: field.width / 2, y: field.height / 2, isCrosshair: isKeysOrPad() };
  const across = new Steering(devices, BOTH_SEATS, ['left', 'right'], STEP_PX, SPEED_PX);
  const down = new Steering(devices, BOTH_SEATS, ['up', 'down'], STEP_PX, SPEED_PX);
  let isPointerOver = false;
  let isButtonDown = false;
  let heldSeconds = 0;

  function steer(seconds: number): void {
    const dx = across.distanceFor(seconds);
    const dy = down.distanceFor(seconds);
    if (dx === 0 && dy === 0) return;
    cursor.x = clamp(cursor.x + dx, 0, field.width);
    cursor.y = clamp(cursor.y + dy, 0, field.height);
    cursor.isCrosshair = true;
  }

  function click(): void {
    send({ type: 'click', x: Math.round(cursor.x), y: Math.round(cursor.y) });
  }

  return {
    press({ action }) {
      across.tap(action);
      down.tap(action);
      steer(0);
      if (action !== 'fire') return;
      if (!isPointerOver) cursor.isCrosshair = true;
      click();
    },
    point({ type, x, y, isTouch }) {
      if (type === 'down' || type === 'up' || type === 'leave') isButtonDown = type === 'down';
      const isOver = type !== 'leave' && x >= 0 && x <= field.width && y >= 0 && y <= field.height;
      isPointerOver = isOver && !isTouch;
      if (!isOver) return;
      cursor.x = x;
      cursor.y = y;
      cursor.isCrosshair = false;
      if (type === 'down') click();
    },
    update(seconds) {
      steer(seconds);
      if (!isPointerOver && isKeysOrPad()) cursor.isCrosshair = true;
      heldSeconds = isButtonDown || devices.held.isHeld(BOTH_SEATS, 'fire') ? heldSeconds + seconds : 0;
    },
    aim: () => (isPointerOver || cursor.isCrosshair ? cursor : undefined),
    isFastForwarding: () => heldSeconds > HOLD_SECONDS && canFastForward(),
    release() {
      isButtonDown = false;
    },
  };
}
