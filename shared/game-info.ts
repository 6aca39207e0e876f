import type { Size } from './engine/geometry';
import type { Rules } from './engine/rules';

/** A figure of an outcome by which results rank, the highest first. */
export type Measure = 'score' | 'cleared' | 'ticks';

/** One way to play a game. */
export interface ModeInfo {
  id: string;
  title: string;
  /** Modes that differ only in the opponent share a group, under whose name they are listed. */
  group?: string;
  /** How many levels a run can start at. */
  levels: number;
  /** Whether it keeps a top ten, the best result of each level, or nothing. */
  table: 'top-ten' | 'per-level' | 'none';
  /** What ranks its results, in order of weight. */
  rankBy: readonly [Measure, ...Measure[]];
}

/** What menus, the lobby and the highscores know of a game without loading its code. */
export interface GameInfo<Id extends string = string> {
  id: Id;
  title: string;
  /** One line for the lobby's card. */
  tagline: string;
  field: Size;
  /** Its modes, the default first. */
  modes: readonly [ModeInfo, ...ModeInfo[]];
  /** The labels of its personal records, by their keys in an outcome. */
  records: Readonly<Record<string, string>>;
  /** Whether the assists for launchers, no shot timer and the full guide, apply to it. */
  hasLauncher: boolean;
  /** Whether a set-up may bring a player's own level set. */
  playsOwnMaps: boolean;
  /** The version of its rules that new runs get. The rules still play every earlier one. */
  rulesVersion: number;
  loadRules(): Promise<Rules>;
}
