import { isWithin, type Point } from '../../../../engine/geometry';
import type { Outcome } from '../../../../engine/rules';
import { toTicks } from '../../../../engine/time';
import { hasClickLeft, ignite, newAttempt, pointsOf, starsOf, stepAttempt } from './attempt';
import type { PuzzleInput } from './inputs';
import type { Puzzle } from './puzzle';
import type { PuzzleEvent, PuzzleState } from './state';

/** After so many failures a hint is on offer. */
export const FAILURES_FOR_HINT = 3;

/** A click this soon after another, and this near it, is the second half of a double click. */
const DOUBLE_CLICK = { ticks: toTicks(0.3), pixels: 12 };

/** A run before the first tick of its first try. */
export function start(level: number, puzzle: Puzzle): PuzzleState {
  const attempt = newAttempt(puzzle);
  return {
    level,
    puzzle,
    ticks: 0,
    attempt,
    marks: [],
    failures: 0,
    isHintShown: false,
    lastClick: undefined,
  };
}

/** One tick. A failed try goes on moving until the player retries, so that no card stands between two tries. */
export function step(state: PuzzleState, inputs: readonly PuzzleInput[], events: PuzzleEvent[]): void {
  if (state.attempt.status === 'won') return;
  for (const input of inputs) apply(state, input, events);
  const { attempt } = state;
  const wasPlaying = attempt.status === 'playing';
  state.ticks++;
  stepAttempt(state.puzzle, attempt, events);
  if (wasPlaying && attempt.status === 'failed') state.failures++;
}

/** Whether the player may ask for the hint. */
export function isHintOffered({ failures }: PuzzleState): boolean {
  return failures >= FAILURES_FOR_HINT;
}

/** The result of a run, which counts only once a try has won. */
export function outcome({ level, puzzle, ticks, attempt }: PuzzleState): Outcome {
  const won = attempt.status === 'won';
  return {
    counts: won,
    won,
    score: won ? pointsOf(attempt) : 0,
    level,
    cleared: Number(won),
    ticks,
    stars: won ? starsOf(puzzle, attempt) : 0,
    records: { longestChain: attempt.longestChain },
  };
}

function apply(state: PuzzleState, input: PuzzleInput, events: PuzzleEvent[]): void {
  if (input.type === 'click') click(state, input, events);
  else if (input.type === 'retry') retry(state, events);
  else if (input.type === 'hint' && isHintOffered(state)) toggleHint(state, events);
}

function click(state: PuzzleState, { x, y }: Point, events: PuzzleEvent[]): void {
  const { puzzle, attempt, ticks, lastClick } = state;
  const isSoon = lastClick && ticks - lastClick.tick < DOUBLE_CLICK.ticks;
  if (isSoon && isWithin({ x, y }, lastClick, DOUBLE_CLICK.pixels)) return;
  state.lastClick = { x, y, tick: ticks };
  if (attempt.status === 'failed') retry(state, events);
  else if (hasClickLeft(puzzle, attempt)) ignite(puzzle, attempt, { x, y }, events);
}

function retry(state: PuzzleState, events: PuzzleEvent[]): void {
  const { status, clicks } = state.attempt;
  if (clicks.length > 0) state.marks = clicks;
  if (clicks.length > 0 && status === 'playing') state.failures++;
  state.attempt = newAttempt(state.puzzle);
  events.push({ type: 'retried' });
}

function toggleHint(state: PuzzleState, events: PuzzleEvent[]): void {
  state.isHintShown = !state.isHintShown;
  if (!state.isHintShown) return;
  if (state.attempt.status === 'failed') retry(state, events);
  events.push({ type: 'hinted' });
}
