// The levels that players make themselves, as the shelf knows them.
import type { OpenedFile } from '../files/opened-file';
import type { Message } from '../text/messages';

/** A level of a player's own that can be played. */
export interface OwnLevel {
  /** Made from what is played, so that a result follows its level to another name, place or set. */
  id: string;
  /** Its place in its file, from 1, which counts those that are left out. */
  number: number;
  /** Empty if it has none. */
  name: string;
  /** The level alone, as a set-up's `maps`. */
  maps: string;
}

/** A set of a player's own levels. */
export interface OwnSet {
  /** All of it, as its file holds it, with the levels that cannot be played. */
  text: string;
  levels: OwnLevel[];
  /** Those levels as a set-up's `maps`. */
  maps: string;
  /** The numbers of the levels that have a mistake, and are left out. */
  leftOut: number[];
}

/** The points that a run has made on an own level that it cleared. */
export interface OwnScore {
  /** The level's id. */
  level: string;
  score: number;
}

/** How a mode plays the levels that players make. */
export interface OwnLevels<State> {
  /** A file's set, with the name to keep it under and what the player should know of it; or why it cannot be played. */
  open(file: OpenedFile): { name: string; set: OwnSet; notice?: Message } | { error: Message };
  /** The set in a text that was kept. */
  read(text: string): OwnSet;
  /** The own levels that a run has cleared so far. */
  scoresIn(state: State): readonly OwnScore[];
}
