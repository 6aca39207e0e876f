import type { Seat } from '../bindings';

/** What a big moment does to the gamepads. */
export interface Rumble {
  kind: keyof typeof EFFECTS;
  /** Whose moment it is, when two people play. */
  seat?: Seat;
}

/** Each effect's length in milliseconds, and the power of the heavy and the light motor, 0–1. */
const EFFECTS = {
  cheer: { duration: 140, strongMagnitude: 0.15, weakMagnitude: 0.8 },
  thud: { duration: 180, strongMagnitude: 0.8, weakMagnitude: 0.2 },
  ending: { duration: 450, strongMagnitude: 0.7, weakMagnitude: 0.7 },
} as const;

/** Rumbles a gamepad, if it can. */
export function playRumble(pad: Partial<Pick<Gamepad, 'vibrationActuator'>>, { kind }: Rumble): void {
  // A pad with no motors, or one that has just gone, refuses.
  pad.vibrationActuator?.playEffect('dual-rumble', EFFECTS[kind]).catch(() => undefined);
}
