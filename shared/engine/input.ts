import type { Assists } from './assists';

/** Something that a device, a bot or a replay says to a game. Each game declares its own kinds. */
export interface Input {
  readonly type: string;
}

/** Replaces the set-up's assists from here on: the player changed them in mid-run. */
export interface AssistInput {
  type: 'assist';
  assists: Assists;
}

/** What the arcade itself says to any game. */
export type CommonInput =
  /** Goes on from a card at which the game waits. */
  | { type: 'proceed' }
  /** Ends the run from a card that offers it. */
  | { type: 'give-up' }
  | AssistInput;

/** Whether an input is one that every game takes. */
export function isCommonInput(input: Input): input is CommonInput {
  return input.type === 'proceed' || input.type === 'give-up' || input.type === 'assist';
}

/** An input and the tick that applied it, counted from 0. */
export interface TimedInput {
  tick: number;
  input: Input;
}

/** The most inputs that one tick takes. Far more than two players can give; past it, a replay would hang the viewer. */
export const MAX_INPUTS_PER_TICK = 32;
