import type { Point } from '../../../../engine/geometry';
import type { TimedPoint } from '../../../../engine/hand';
import type { Phase } from '../../../../engine/rules';
import type { Kind, Link, Placed } from './balloons';
import type { Flight } from './flights';
import type { Escort, Giant } from './giants';
import type { Wave } from './wave';

/** A balloon on its way down. */
export interface Falling {
  id: number;
  kind: Kind;
  /** In pixels. */
  radius: number;
  /** How many smaller ones it has yet to leave behind. */
  inside: number;
  flight: Flight;
  /** How much later it flies than its flight says, in seconds: a giant's wave comes round again. */
  delay: number;
}

/** One wave in play. It holds no places: those follow from its clock. */
export interface Round {
  wave: Wave;
  /** The wave's clock, in ticks. It runs at half speed while the sky is frozen. */
  clock: number;
  frozenTicks: number;
  /** How many flights have entered, those of earlier loops included. */
  entered: number;
  /** The id that was given last. */
  lastId: number;
  falling: Falling[];
  giants: Giant[];
  escorts: Escort[];
  /** Whether no green has escaped, and no red has popped. */
  isPerfect: boolean;
  /** The most greens in one chain with no red. */
  longestChain: number;
  points: number;
}

/** A run of Waves. */
export interface WavesState {
  phase: Phase;
  /** The wave in play, or the one that has just ended. */
  level: number;
  /** The time played, in ticks. */
  ticks: number;
  round: Round;
  score: number;
  hearts: number;
  /** The greens that have escaped since one last cost a heart. */
  escapes: number;
  /** The chained greens that the combo stands on. */
  charge: number;
  /** The latest click that hit something. */
  lastHit: TimedPoint | undefined;
  /** The waves that this run has cleared. */
  cleared: { level: number; stars: number }[];
  greensPopped: number;
  longestChain: number;
}

/** Something that happened in a tick of Waves. */
export type WavesEvent =
  /** A click popped these, the nearest first. They include a giant, which `giant-hit` tells of. */
  | { type: 'popped'; chain: Link[]; greens: number; points: number; click: Point }
  | { type: 'missed'; click: Point }
  /** A click alone did nothing to a giant if `damage` is 0. */
  | { type: 'giant-hit'; giant: Link; damage: number; result: 'stands' | 'splits' | 'bursts' }
  /** A green left by the bottom. */
  | { type: 'escaped'; balloon: Placed }
  | { type: 'combo'; from: number; to: number }
  /** `culprit` is the red that was popped, or the fifth green that escaped. */
  | { type: 'heart-lost'; culprit: Placed }
  | { type: 'heart-won' }
  | { type: 'frozen' | 'thawed' }
  | { type: 'wave-started' }
  | { type: 'wave-cleared'; stars: number }
  | { type: 'won' | 'lost' };
