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
  /** How long it has flown, in ticks. */
  ticks: number;
}

/** One player's board and launcher. A new level or round replaces it. */
export interface Side {
  player: Player;
  board: Board;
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
  /** The shots left until the ceiling drops or, in Endless, a row enters; `null` in Versus. */
  shotsUntilDrop: number | null;
  /** The points of the whole run. */
  score: number;
  /** In Versus, the bubbles that wait to arrive on this board. */
  incoming: Kind[];
  /** The stream from which bubbles are dealt. */
  dealer: Random;
}

/** A run of Bubble Shooter. While it waits at a card, and once over, the finished boards stay as they are. */
export interface BubbleState<ModeState = unknown> {
  /** What only one mode needs. */
  mode: ModeState;
  phase: Phase;
  assists: Assists;
  /** Player 0's side and, in Versus, player 1's. */
  sides: [Side] | [Side, Side];
  /** From 1; always 1 in Endless and Versus. */
  level: number;
  /** The level's name, which may be a player's own text; empty if it has none. */
  levelName: string;
  /** How long this level or round has been played, in ticks. */
  levelTicks: number;
  /** How long the run has been played, in ticks. */
  ticks: number;
  /** The levels cleared; in Endless the boards, in Versus player 0's rounds. */
  cleared: number;
  /** The points that clearing this level added to the score; 0 until then. */
  bonus: number;
  /** Whether player 0 has beaten the mode. */
  won: boolean;
  /** The most bubbles that one shot of player 0 has detached, and matched. */
  records: { biggestDrop: number; biggestMatch: number };
}

/** What a mode lays out for a level or round. */
export type Layout = Pick<BubbleState, 'sides' | 'level' | 'levelName'>;
