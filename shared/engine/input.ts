import type { Assists } from './setup';

/** Which of up to two players acts. The only player of a game is 0. */
export type Player = 0 | 1;

/** All that a device, a bot or a replay can say to a game. A game ignores what it has no use for. */
export type Input =
  /** A click, in whole pixels of the field. */
  | { type: 'click'; x: number; y: number }
  /** Turns a launcher, in tenths of a degree clockwise from straight up. */
  | { type: 'aim'; player: Player; angle: number }
  /** Turns a launcher like `aim`, and fires it. */
  | { type: 'fire'; player: Player; angle: number }
  /** Swaps what a launcher holds with what comes next. */
  | { type: 'swap'; player: Player }
  /** Goes on from a card at which the game waits. */
  | { type: 'proceed' }
  /** Ends the run from a card that offers it. */
  | { type: 'give-up' }
  /** Replaces the set-up's assists from here on: the player changed them in mid-run. */
  | { type: 'assist'; assists: Assists };

/** An input and the tick that applied it, counted from 0. */
export interface TimedInput {
  tick: number;
  input: Input;
}
