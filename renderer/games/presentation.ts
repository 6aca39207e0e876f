import type { ComponentChildren } from 'preact';
import type { Point } from '#shared/engine/geometry';
import type { Input, Player } from '#shared/engine/input';
import type { Rules } from '#shared/engine/rules';
import type { Setup } from '#shared/engine/setup';
import type { Scene } from '../stage/scene';

/** Where the players point in this frame, which may be ahead of what the rules have been told. */
export interface Hands {
  /** The pointer or the crosshair, while it is over the field. */
  pointer: Point | undefined;
  /** Whether keys or a stick move it, so that it has to be drawn. */
  isCrosshair: boolean;
  /** Each person's aim in tenths of a degree; none for a bot or a replay. */
  aims: [number | undefined, number | undefined];
}

/** What a view knows of the frame that it draws. */
export interface Frame {
  /** Game seconds since the last frame. */
  seconds: number;
  /** Game seconds since the view was set up, for decoration. It runs on after the game has ended. */
  time: number;
  /** How far the moment to draw lies behind the state, in ticks. */
  lag: number;
  hands: Hands;
}

/** Draws a game. It only reads the state. */
export interface View<State = unknown, Event = unknown> {
  draw(state: State, frame: Frame): void;
  /** Starts the effects of an event. */
  react(event: Event, state: State): void;
  /** Shows an input of a replay or a bot, if the state does not show it already. */
  drawInput?(input: Input): void;
  /** Forgets all animation, for a new run or after a seek. */
  reset?(): void;
}

/** A game's state, read so that a computed signal is evaluated again after each frame. */
export interface Live<State> {
  readonly value: State;
}

/** What the DOM parts of a game are given. */
export interface LiveProps<State> {
  live: Live<State>;
  setup: Setup;
}

/** What a card says while a game waits, or once it is over. */
export interface CardContent {
  heading: string;
  body: ComponentChildren;
  /** On a card that tells a result: that result, to announce. Such a card ignores stray presses. */
  summary?: string;
  /** The label of the main button. */
  action: string;
  /** Whether it offers to end the run. */
  canGiveUp?: boolean;
  /** The level at which the main button starts the next run, if that is not the same one. */
  nextLevel?: number;
}

/** One step of a game's tutorial. */
export interface Coaching {
  control: 'fire' | 'swap';
  /** What it is for: `on a green balloon`. */
  purpose: string;
}

/** What the controls must know of a game that is played with launchers. */
export interface Launchers<State> {
  /** How far a launcher turns each way, in tenths of a degree. */
  maxAngle: number;
  /** How many people play. */
  people(setup: Setup): 1 | 2;
  pivot(state: State, player: Player): Point;
  /** The aim that the rules hold, in tenths of a degree. */
  aim(state: State, player: Player): number;
  /** Whether the launcher is about to fire by itself, and so needs the exact aim. */
  isAboutToFire(state: State, player: Player): boolean;
  /** Whether a press at this place means a swap. */
  isOnNext(state: State, player: Player, place: Point): boolean;
}

/** All that is seen and heard of one game. */
export interface Presentation<State = unknown, Event = unknown> {
  rules: Rules<State, Event>;
  /** Present if it is played with launchers; otherwise it is played by clicking. */
  launchers?: Launchers<State>;
  /** The run that its bot plays in the lobby, and the second from which it is shown. */
  demo: { seed: number; choices: Partial<Setup>; fromSecond: number };
  /** Adds its pictures to the scene's atlas, and returns the view that draws with them. */
  createView(scene: Scene): View<State, Event>;
  /** Plays the sounds of an event, and announces it if it matters. */
  sound(event: Event, state: State): void;
  /** The card for a state that is not in play. */
  card(state: State, setup: Setup): CardContent;
  /** Whether holding the fire key or the button speeds the game up now. */
  canFastForward?(state: State): boolean;
  /** The next thing for a newcomer to try, with the control that does it. */
  coach(state: State): Coaching | undefined;
  /** The rules that its lesson leaves out, a sentence or two each. */
  tips: readonly string[];
  /** Teaches a mode in a picture and two lines. */
  Lesson(props: { mode: string }): ComponentChildren;
  Hud(props: LiveProps<State>): ComponentChildren;
  /** Still scenery behind the canvas, which costs nothing in a frame. */
  Backdrop?(props: LiveProps<State>): ComponentChildren;
  /** Lets the player choose a level of a mode that keeps each level's best. */
  LevelMap?: (props: { onPick: (level: number) => void }) => ComponentChildren;
}
