// What a game sets its players to discover and to master. A goal gates nothing.
import type { PlainMessageId } from '../text/messages';
import type { Outcome, Rules } from './rules';
import type { SeatNumber } from './seats';
import type { StarsByLevel } from './worlds';

/** As much of a mode as a goal needs to know. */
interface Mode<State = unknown, Event = unknown> {
  id: string;
  rules: Rules<State, Event>;
}

/** One of a player's saved results. In a daily challenge, its stars are its medal. */
export type PastResult = Pick<Outcome, 'cleared' | 'ticks' | 'stars' | 'tries'> & { day?: string };

/** What is saved of one player in one game. */
export interface Records {
  results: (mode: Mode) => readonly PastResult[];
  /** Their best value of one of a mode's named records. */
  best: (mode: Mode, record: string) => number;
  stars: (mode: Mode) => StarsByLevel;
}

/** How play is watched for a goal. */
export interface Watch<State = unknown, Event = unknown> {
  modes: readonly Mode<State, Event>[];
  /** How far an event brings the player at a seat, with the state at the end of its tick. */
  measure(event: Event, state: State, seat: SeatNumber): number;
}

/** A goal. A player's progress is the most that its watch has measured, or that their records prove. */
export interface Goal {
  /** Its name in saved files, within its game. */
  id: string;
  title: PlainMessageId;
  /** What to do, in one sentence. */
  task: PlainMessageId;
  /** The progress that earns it. */
  target: number;
  watch?: Watch;
  proven?: (records: Records) => number;
}

/** A watch on some modes' events. */
export function watching<State, Event>(
  modes: readonly Mode<State, Event>[],
  measure: (event: Event, state: State, seat: SeatNumber) => number,
): Watch<State, Event> {
  return { modes, measure };
}

/** The highest figure among a player's results in a mode. */
export function most(mode: Mode, figureOf: (result: PastResult) => number): (records: Records) => number {
  return ({ results }) => results(mode).reduce((best, result) => Math.max(best, figureOf(result)), 0);
}

/** A player's stars in a mode. */
export function starsIn(mode: Mode): (records: Records) => number {
  return ({ stars }) => [...stars(mode).values()].reduce((sum, each) => sum + each, 0);
}
