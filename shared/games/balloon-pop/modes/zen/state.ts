import type { Point } from '../../../../engine/geometry';
import type { Random } from '../../../../engine/random';

/** The kinds of balloon. Each has a colour of its own. */
export const ANIMALS = ['pig', 'cat', 'chick', 'frog', 'mouse', 'owl', 'bear', 'rabbit'] as const;

/** One of {@link ANIMALS}. */
export type Animal = (typeof ANIMALS)[number];

/** A rising balloon. */
export interface Balloon extends Point {
  animal: Animal;
  /** In pixels. It grows as the balloon is blown up, and dwindles as it drifts off at the top. */
  radius: number;
  fullRadius: number;
  /** In pixels a second. */
  vx: number;
  vy: number;
  /** In ticks. */
  age: number;
}

/** One tune of Zen. Nothing of it is carried into the next. */
export interface ZenState {
  /** The tune's number, from 1. */
  level: number;
  /** The seed from which this tune's sky comes. */
  seed: number;
  random: Random;
  /** Since this tune began. */
  ticks: number;
  /** The oldest first. */
  balloons: Balloon[];
  /** The popped balloons whose notes have yet to sound, the next first. */
  waiting: Balloon[];
  /** How many of the tune's notes have sounded. */
  played: number;
  /** The ticks before which no note sounds, and no balloon comes. */
  nextNoteAt: number;
  nextBalloonAt: number;
}

/** Something that happened in a tick of Zen. */
export type ZenEvent =
  /** `order` is the balloon's place in its chain, from 0. */
  | { type: 'popped'; balloon: Balloon; order: number }
  /** A popped balloon's note sounds. `index` is its place in the tune, from 0, and `semitones` are from C5. */
  | { type: 'note'; balloon: Balloon; index: number; semitones: number }
  /** A click, or a key, found nothing to pop. */
  | { type: 'missed'; place: Point }
  | { type: 'dragged'; from: Point; to: Point }
  /** The last note of this level's tune has sounded. */
  | { type: 'tune-finished'; level: number };
