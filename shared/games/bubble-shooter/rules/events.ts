import type { Point } from '../../../engine/geometry';
import type { Kind, Place } from '../board/grid';
import type { Removed } from '../board/knock-down';
import type { Player } from './inputs';

/** A bubble that starts to fall: what it is, why, its cell, and that cell's centre in pixels. */
export type Fallen = Removed & Point;

/** A bubble that has come to rest: its kind, its cell, and that cell's centre in pixels. */
export type Placed = { kind: Kind } & Place & Point;

/** What happened on one player's side. Positions are pixels of the field, at the moment of the event. */
type SideEvent =
  /** A shot left the launcher, at an angle in tenths of a degree. */
  | { type: 'fired'; kind: Kind; angle: number; byTimer: boolean }
  /** A shot's centre turned at a wall. */
  | ({ type: 'bounced' } & Point)
  /** A shot took its cell; `hitStone` if that is beside a stone. */
  | ({ type: 'landed'; hitStone: boolean } & Placed)
  /**
   * Bubbles fall: the matched ones from the shot outward, then the bombed, then the detached. `bombs` went
   * off, `wilds` joined the match, and the shot had `bounces` off the walls. Loose bubbles at a level's start,
   * special ones left at its end, and those that overflow in Versus fall as detached, for 0 points.
   */
  | { type: 'knocked-down'; bubbles: Fallen[]; points: number; bombs: number; wilds: number; bounces: number }
  | { type: 'ceiling-dropped' }
  /** Rows entered at the top and pushed the rest down: one, or several after a cleared board. */
  | { type: 'rows-entered'; count: number }
  /** In Versus, this player's attack set off for the other board, from where its shot had landed. */
  | ({ type: 'bubbles-sent'; count: number } & Point)
  /** They come down from above the board, or else `from` a boss. */
  | { type: 'bubbles-arrived'; bubbles: Placed[]; from?: Point }
  /** A boss, whose middle was here, has lost one of its hearts, and has so many left. */
  | ({ type: 'boss-hit'; hearts: number } & Point)
  /** A detached bubble flies back up to a group. `link` counts those of one shot, from 1. */
  | { type: 'chained'; link: number }
  /** In Zen, these left the board upward, for no points. */
  | { type: 'floated-away'; bubbles: Fallen[] }
  /** A waiting bubble's kind had left the board. */
  | { type: 'dealt-again'; slot: 'loaded' | 'next'; from: Kind; to: Kind }
  | { type: 'swapped' }
  /** This player's loaded bubble became the other's next. */
  | { type: 'passed'; kind: Kind }
  /** The shot timer has four seconds left. */
  | { type: 'hurry' }
  /** A level, or a board that is then filled again, was cleared. `won` follows at once if the run ends with it. */
  | { type: 'level-cleared'; bonus: number }
  /** The run ended with this player's win. A bot's win is player 0's `lost` instead. */
  | { type: 'won' }
  | { type: 'lost' };

/** All that the view and the sound need to know of a tick. */
export type BubbleEvent =
  | (SideEvent & { player: Player })
  /** The first tick of a level or round. */
  | { type: 'level-started'; level: number }
  /** So many seconds are left before a round; at 0 it begins. */
  | { type: 'countdown'; count: number }
  /** From now on a side's own shots and new rows can lose it a round of Versus. */
  | { type: 'overtime' }
  /** A round of Versus ended; `null` is a tie. `won` or `lost` follows at once if the match ends with it. */
  | { type: 'round-ended'; winner: Player | null };
