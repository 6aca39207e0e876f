import type { ClickInput } from '../../../../engine/click';
import { twistOf } from '../../../../engine/daily';
import { isWithin, type Point } from '../../../../engine/geometry';
import type { Outcome } from '../../../../engine/rules';
import { toTicks } from '../../../../engine/time';
import { hasClickLeft, ignite, isCatchable, newAttempt, stepAttempt } from '../puzzles/attempt';
import type { Puzzle } from '../puzzles/puzzle';
import { DOUBLE_CLICK } from '../puzzles/rules';
import type { Attempt, PuzzleEvent } from '../puzzles/state';
import { boardOfDay } from './boards';
import { TWISTS } from './twists';

/** How long a board that is over is shown before the next. */
const REST_TICKS = toTicks(1.6);

/** A click this soon after a board has come was meant for the one before. */
const SURPRISE_TICKS = toTicks(0.4);

/** A run of the daily challenge: one try at each of the day's boards. */
export interface DailyState {
  seed: number;
  /** The board in play, from 1, and how many there are. */
  board: number;
  boards: number;
  /** How long the player has for a board's clicks, in ticks. */
  clickTicks: number;
  puzzle: Puzzle;
  attempt: Attempt;
  /** The time played, in ticks. */
  ticks: number;
  /** How long the board has been over, in ticks. */
  restTicks: number;
  /** The points of the boards before this one. */
  banked: number;
  /** The boards on which every ball exploded. */
  cleared: number;
}

/** Something that happened in a tick of the daily challenge. */
export type DailyEvent =
  PuzzleEvent | { type: 'board-started' } | { type: 'board-ended'; points: number; isCleared: boolean };

function layOut(seed: number, board: number): Pick<DailyState, 'board' | 'puzzle' | 'attempt' | 'restTicks'> {
  const puzzle = boardOfDay(seed, board);
  return { board, puzzle, attempt: newAttempt(puzzle), restTicks: 0 };
}

/** A run before the first tick of its first board. */
export function start(seed: number): DailyState {
  const { boards, seconds } = twistOf(TWISTS, seed);
  return { seed, boards, clickTicks: toTicks(seconds), ticks: 0, banked: 0, cleared: 0, ...layOut(seed, 1) };
}

/** A board's points: its balls, times themselves. Broken glass takes them all. */
export function boardPoints({ exploded, broken }: Attempt): number {
  return broken ? 0 : exploded * exploded;
}

/** The points of a run so far. */
export function scoreOf({ banked, attempt }: DailyState): number {
  return banked + boardPoints(attempt);
}

/** Whether the last board is over. */
export function isOver({ board, boards, attempt }: DailyState): boolean {
  return board === boards && attempt.status !== 'playing';
}

/** How long the player still has to click, in ticks; 0 if they cannot. */
export function ticksToClick({ puzzle, attempt, clickTicks }: DailyState): number {
  return hasClickLeft(puzzle, attempt) ? Math.max(0, clickTicks - attempt.tick) : 0;
}

function click(state: DailyState, place: Point, events: PuzzleEvent[]): void {
  const { puzzle, attempt, board } = state;
  const last = attempt.clicks.at(-1);
  const isDouble =
    last && attempt.tick - last.tick < DOUBLE_CLICK.ticks && isWithin(place, last, DOUBLE_CLICK.pixels);
  const isStray = board > 1 && attempt.tick < SURPRISE_TICKS;
  if (!isDouble && !isStray && ticksToClick(state) > 0) ignite(puzzle, attempt, place, events);
}

function play(state: DailyState, inputs: readonly ClickInput[], events: DailyEvent[]): void {
  const { puzzle, attempt } = state;
  const happened: PuzzleEvent[] = [];
  for (const input of inputs) if (input.type === 'click') click(state, input, happened);
  stepAttempt(puzzle, attempt, happened);
  // A board has no goal to meet or miss, only points.
  events.push(...happened.filter((event) => 'explosion' in event || 'place' in event));
  if (attempt.explosions.length === 0 && ticksToClick(state) === 0) attempt.status = 'failed';
  if (attempt.status === 'playing') return;
  const isCleared = !attempt.broken && !attempt.balls.some(isCatchable);
  attempt.status = isCleared ? 'won' : 'failed';
  state.cleared += Number(isCleared);
  events.push({ type: 'board-ended', points: boardPoints(attempt), isCleared });
}

/** One tick. No card stands between two boards. */
export function step(state: DailyState, inputs: readonly ClickInput[], events: DailyEvent[]): void {
  if (isOver(state)) return;
  state.ticks++;
  if (state.attempt.status === 'playing') {
    play(state, inputs, events);
  } else if (++state.restTicks < REST_TICKS) {
    stepAttempt(state.puzzle, state.attempt, []);
  } else {
    Object.assign(state, { banked: scoreOf(state) }, layOut(state.seed, state.board + 1));
    events.push({ type: 'board-started' });
  }
}

/** The result of a run so far. A chain that may yet break glass has earned nothing. */
export function outcome(state: DailyState): Outcome {
  const { cleared, ticks, attempt, banked } = state;
  const score = attempt.status === 'playing' && !attempt.balls.every(isCatchable) ? banked : scoreOf(state);
  return { counts: score > 0, won: isOver(state), score, level: 1, cleared, ticks, stars: 0, records: {} };
}
