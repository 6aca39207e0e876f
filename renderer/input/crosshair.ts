import { clamp, type Size } from '#shared/engine/geometry';
import type { Input } from '#shared/engine/input';
import type { Hands } from '../games/presentation';
import type { Controls } from './controls';
import { BOTH_SEATS, isHeld } from './held';
import { lastDevice } from './hints';
import { Steering } from './steering';

const STEP_PX = 12;
const SPEED_PX = 1000;

/** A press that lasts longer than this is a hold. */
const HOLD_SECONDS = 0.3;

/** The controls of a game that is played by clicking: the pointer, or a crosshair for keys and sticks. */
export function createCrosshairControls(field: Size, hands: Hands, send: (input: Input) => void): Controls {
  const place = { x: field.width / 2, y: field.height / 2 };
  const across = new Steering(BOTH_SEATS, 'left', 'right', STEP_PX, SPEED_PX);
  const down = new Steering(BOTH_SEATS, 'up', 'down', STEP_PX, SPEED_PX);
  let isButtonDown = false;
  let heldSeconds = 0;

  function showCrosshair(): void {
    hands.pointer = place;
    hands.isCrosshair = true;
  }

  function steer(seconds: number): void {
    const dx = across.distanceFor(seconds);
    const dy = down.distanceFor(seconds);
    if (dx === 0 && dy === 0) return;
    place.x = clamp(place.x + dx, 0, field.width);
    place.y = clamp(place.y + dy, 0, field.height);
    showCrosshair();
  }

  function click(): void {
    send({ type: 'click', x: Math.round(place.x), y: Math.round(place.y) });
  }

  if (lastDevice.peek() === 'keyboard' || lastDevice.peek() === 'gamepad') showCrosshair();

  return {
    press({ action }) {
      across.tap(action);
      down.tap(action);
      steer(0);
      if (action !== 'fire') return;
      if (!hands.pointer) showCrosshair();
      click();
    },
    point({ type, x, y, isTouch }) {
      if (type === 'down' || type === 'up' || type === 'leave') isButtonDown = type === 'down';
      const isOver = type !== 'leave' && x >= 0 && x <= field.width && y >= 0 && y <= field.height;
      if (!isOver) {
        if (!hands.isCrosshair) hands.pointer = undefined;
        return;
      }
      place.x = x;
      place.y = y;
      hands.pointer = isTouch ? undefined : place;
      hands.isCrosshair = false;
      if (type === 'down') click();
    },
    update(seconds) {
      steer(seconds);
      heldSeconds = isButtonDown || isHeld(BOTH_SEATS, 'fire') ? heldSeconds + seconds : 0;
    },
    isHolding: () => heldSeconds > HOLD_SECONDS,
    release() {
      isButtonDown = false;
    },
  };
}
