import type { Input } from './input';
import type { InputCodec } from './input-codec';
import type { SeatNumber } from './seats';
import type { Setup } from './setup';
import { toTicks } from './time';

/** A game is in play, waits at a card for `proceed` or `give-up`, or has ended. */
export type Phase = 'playing' | 'waiting' | 'over';

/** What a run has earned so far. */
export interface Outcome {
  /** Whether there is anything to list: false for a run that was left before it scored. */
  counts: boolean;
  /** Whether the player has beaten the mode. */
  won: boolean;
  score: number;
  /** The level reached. */
  level: number;
  /** How many levels this run has cleared. */
  cleared: number;
  /** The time played, in ticks. */
  ticks: number;
  /** 1–3 in a mode that gives stars, else 0. */
  stars: number;
  /** In a mode whose run clears several levels that keep stars: each of those, with its stars. */
  levelStars?: readonly { level: number; stars: number }[];
  /** In a mode that counts them: how often a level was tried, whether or not that cleared it. */
  tries?: number;
  /** This run's value of each of the mode's named records; more is better. */
  records: Record<string, number>;
}

/** A player made of code, with human limits. */
export interface Bot<State, GameInput extends Input = Input> {
  /** Sees the state before each tick, and may give one input. */
  act(state: State): GameInput | undefined;
}

/** The shortest time between two clicks or shots of a bot, in ticks: three a second. */
export const BOT_CLICK_TICKS = toTicks(1 / 3);

/** How long a bot takes to act on what it sees, in ticks. */
export const BOT_REACTION_TICKS = toTicks(0.25);

/** The rules of one mode. The same set-up and inputs give the same states and events on every machine. */
export interface Rules<State = unknown, Event = unknown, GameInput extends Input = Input> {
  /** How its inputs are stored. */
  codec: InputCodec<GameInput>;
  /** The state before the first tick, as plain data. Throws an error for players if `setup.maps` is unfit. */
  start(setup: Setup): State;
  /** Applies the inputs, moves the state on by one tick in place, and appends what happened to `events`. */
  step(state: State, inputs: readonly GameInput[], events: Event[]): void;
  phase(state: State): Phase;
  /** What the player has earned, or in a game for two the one at this seat. */
  outcome(state: State, seat?: SeatNumber): Outcome;
  /** A bot in the player's place, which also goes on from cards. */
  createBot(seed: number): Bot<State, GameInput>;
  /** The bot at the second seat, if this set-up has one. Its inputs are recorded like anyone's. */
  createSecondBot?(setup: Setup): Bot<State, GameInput> | undefined;
  /** The part of `setup.maps` that gives the same run up to this state, to keep a shared replay small. */
  mapsUsed?(state: State): string | undefined;
}
