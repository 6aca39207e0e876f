import type { Input } from '#shared/engine/input';
import type { Scene } from './scene';

/** What a view knows of the frame that it draws. */
export interface Frame<Aim = unknown> {
  /** Game seconds since the last frame. */
  seconds: number;
  /** Game seconds since the view was set up, for decoration. It runs on after the game has ended. */
  time: number;
  /** How far the moment to draw lies behind the state, in ticks. */
  lag: number;
  /** Where the players aim now, which the rules may not know yet; `undefined` for a bot or a replay. */
  aim: Aim | undefined;
  /** Whether a finale is being played on the field, which the game's pieces must then leave to it. */
  isFinale: boolean;
}

/** Draws a game. It only reads the state. */
export interface View<State = unknown, Event = unknown, Aim = unknown> {
  draw(state: State, frame: Frame<Aim>): void;
  /** Starts the effects of an event. */
  react(event: Event, state: State): void;
  /** Shows an input of a replay or a bot, if the state does not show it already. */
  drawInput?(input: Input): void;
  /** Forgets all animation, for a new run or after a seek. */
  reset?(): void;
}

/** Adds a game's pictures to the scene's atlas, and returns the view that draws with them. */
export type CreateView<State = unknown, Event = unknown, Aim = unknown> = (
  scene: Scene,
) => View<State, Event, Aim>;
