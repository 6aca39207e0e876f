import { clamp } from '#shared/engine/geometry';
import { BOTH_SEATS, type Action, type Seat } from './bindings';

/** How far each action is pressed, 0–1. Keys and buttons are on or off, and a stick leans. */
type Pressure = Partial<Record<Action, number>>;

/** What is held down at each seat. */
export class HeldActions {
  readonly keys: Record<Seat, Pressure> = { left: {}, right: {} };
  readonly buttons: Record<Seat, Pressure> = { left: {}, right: {} };
  readonly sticks: Record<Seat, Pressure> = { left: {}, right: {} };

  /** Lets go of every key: no `keyup` comes once the focus has gone. */
  releaseKeys(): void {
    for (const seat of BOTH_SEATS) this.keys[seat] = {};
  }

  /** Lets go of everything. A gamepad's next reading says again what it holds. */
  releaseAll(): void {
    for (const pressures of [this.keys, this.buttons, this.sticks])
      for (const seat of BOTH_SEATS) pressures[seat] = {};
  }

  /** Whether a key or a button holds an action at any of these seats. */
  isHeld(seats: readonly Seat[], action: Action): boolean {
    for (const seat of seats) {
      if (this.keys[seat][action] || this.buttons[seat][action]) return true;
    }
    return false;
  }

  /** Which way keys and D-pads steer between two opposite actions: −1, 0 or 1. */
  digitalAxis(seats: readonly Seat[], less: Action, more: Action): number {
    return Number(this.isHeld(seats, more)) - Number(this.isHeld(seats, less));
  }

  /** How far sticks lean between two opposite actions, −1 to 1. */
  stickAxis(seats: readonly Seat[], less: Action, more: Action): number {
    let lean = 0;
    for (const seat of seats) lean += (this.sticks[seat][more] ?? 0) - (this.sticks[seat][less] ?? 0);
    return clamp(lean, -1, 1);
  }
}
