import type { Assists } from '../../../engine/assists';
import type { Random } from '../../../engine/random';
import type { Phase } from '../../../engine/rules';
import type { Board } from '../board/board';
import type { Kind } from '../board/grid';
import type { Path } from '../board/path';
import type { Player } from './inputs';

/** A bubble in flight. */
export interface Shot {
  kind: Kind;
  path: Path;
  /** How long it has flown, in ticks; below 0 while it has yet to set off. */
  ticks: number;
  /** The angle at which it was fired, in tenths of a degree; `null` if it flies back up in a chain. */
  angle: number | null;
}

/** A bubble that the other player has sent. */
export interface Incoming {
  kind: Kind;
  /** The tick of the round at which it left the other board. */
  sentAt: number;
}

/** The most bubbles that one shot has detached, and matched. */
export type Records = Record<'biggestDrop' | 'biggestMatch', number>;

/** One player's board and launcher. A new level or round replaces it. */
export interface Side {
  player: Player;
  /** In Together, both sides have the very same one. */
  board: Board;
  /** In pixels. */
  launcherX: number;
  /** Where the launcher points, in tenths of a degree clockwise from straight up. */
  aim: number;
  /** The bubble in the launcher. It moves up as soon as a shot leaves, and is ready once that has landed. */
  loaded: Kind;
  /** The bubble after it. */
  next: Kind;
  shot: Shot | null;
  /** How long the loaded bubble has been ready, in ticks; 0 during a shot, and without the shot timer. */
  readyTicks: number;
  /** How many shots have landed in this level or round. */
  shots: number;
  /** The shots left until the ceiling drops or a row enters; `null` where neither happens. */
  shotsUntilDrop: number | null;
  /** The points of the whole run. */
  score: number;
  /** Present if a bank shot scores more: how many times as much. */
  bankFactor?: number;
  /** In Versus, the bubbles that wait to arrive on this board. */
  incoming: Incoming[];
  /** The stream from which bubbles are dealt. */
  dealer: Random;
}

/** A run of Bubble Shooter. While it waits at a card, and once over, the finished boards stay as they are. */
export interface BubbleState<ModeState = unknown> {
  /** What only one mode needs. */
  mode: ModeState;
  phase: Phase;
  assists: Assists;
  /** Player 0's side and, in a mode for two, player 1's. */
  sides: [Side] | [Side, Side];
  /** From 1; always 1 in Endless and Versus. */
  level: number;
  /** The level's name, which may be a player's own text; empty if it has none. */
  levelName: string;
  /** How long this level or round has been played, in ticks. */
  levelTicks: number;
  /** For so many more ticks no launcher fires, and no shot timer runs. */
  holdTicks: number;
  /** How long the run has been played, in ticks. */
  ticks: number;
  /** The levels cleared; in Endless the boards, in Versus player 0's rounds. */
  cleared: number;
  /** The points that clearing this level added to the score; 0 until then. */
  bonus: number;
  /** Whether player 0 has beaten the mode. */
  won: boolean;
  /** Each player's. */
  records: [Records, Records];
}

/** What a mode lays out for a level or round. */
export type Layout = Pick<BubbleState, 'sides' | 'level' | 'levelName'> &
  Partial<Pick<BubbleState, 'holdTicks'>>;
