import { clamp } from '#shared/engine/geometry';
import type { Action, Seat } from './bindings';

/** How far each action is pressed on one device, 0–1. */
export type Pressure = Record<Action, number>;

function released(): Pressure {
  return { left: 0, right: 0, up: 0, down: 0, fire: 0, swap: 0, precise: 0, pause: 0 };
}

/** What is held down at each seat: on keys and buttons, which are on or off, and on sticks. */
export const held: Record<Seat, { keys: Pressure; buttons: Pressure; stick: Pressure }> = {
  left: { keys: released(), buttons: released(), stick: released() },
  right: { keys: released(), buttons: released(), stick: released() },
};

/** Both seats, for a player who is alone. */
export const BOTH_SEATS: readonly Seat[] = ['left', 'right'];

/** Lets go of every key: no `keyup` comes once the focus has gone. */
export function releaseKeys(): void {
  for (const seat of BOTH_SEATS) held[seat].keys = released();
}

/** Whether a key or a button holds an action at any of these seats. */
export function isHeld(seats: readonly Seat[], action: Action): boolean {
  for (const seat of seats) {
    if (held[seat].keys[action] + held[seat].buttons[action] > 0) return true;
  }
  return false;
}

/** Which way keys and D-pads steer between two opposite actions: −1, 0 or 1. */
export function digitalAxis(seats: readonly Seat[], less: Action, more: Action): number {
  return Number(isHeld(seats, more)) - Number(isHeld(seats, less));
}

/** How far sticks lean between two opposite actions, −1 to 1. */
export function stickAxis(seats: readonly Seat[], less: Action, more: Action): number {
  let lean = 0;
  for (const seat of seats) lean += held[seat].stick[more] - held[seat].stick[less];
  return clamp(lean, -1, 1);
}
