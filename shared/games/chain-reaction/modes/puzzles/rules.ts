import { isWithin, type Point } from '../../../../engine/geometry';
import type { Outcome } from '../../../../engine/rules';
import { toTicks } from '../../../../engine/time';
import { STARS_PER_LEVEL } from '../../../../engine/worlds';
import { finishAttempt, hasClickLeft, ignite, newAttempt, pointsOf, starsOf, stepAttempt } from './attempt';
import type { PuzzleInput } from './inputs';
import type { Puzzle } from './puzzle';
import type { PuzzleEvent, PuzzleState } from './state';

/** After so many failures a hint is on offer. */
export const FAILURES_FOR_HINT = 3;

/** An input holds no larger number. */
const MOST_EARLIER_TRIES = 4096;

/** A click this soon after another, and this near it, is the second half of a double click. */
export const DOUBLE_CLICK = { ticks: toTicks(0.3), pixels: 12 };

/** A click this soon after glass has broken was meant for the try that it ended. */
const SURPRISE_TICKS = toTicks(0.7);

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
    isRetryDue: false,
    lastClick: undefined,
  };
}

/** One tick. A failed try goes on moving until the player retries, so that no card stands between two tries. */
export function step(state: PuzzleState, inputs: readonly PuzzleInput[], events: PuzzleEvent[]): void {
  if (state.attempt.status === 'won') return;
  for (const input of inputs) if (!state.isRetryDue) apply(state, input, events);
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

/** What a run that repeats this one is told first: its marks, and short of three stars its tries and its hint. */
export function inputsAfter({ puzzle, attempt, marks, failures, isHintShown }: PuzzleState): PuzzleInput[] {
  const hasClicked = attempt.clicks.length > 0;
  const last = (hasClicked ? attempt.clicks : marks).map(({ x, y, tick }): PuzzleInput => ({
    type: 'mark',
    x,
    y,
    tick: tick % puzzle.period,
  }));
  if (attempt.status === 'won' && starsOf(puzzle, attempt) === STARS_PER_LEVEL) return last;
  const count = Math.min(MOST_EARLIER_TRIES, failures + Number(hasClicked && attempt.status !== 'failed'));
  return [...last, { type: 'earlier-tries', count }, ...(isHintShown ? [{ type: 'hint' } as const] : [])];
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
  else if (input.type === 'earlier-tries' && state.ticks === 0) state.failures = Math.max(0, input.count);
  else if (input.type === 'mark' && state.ticks === 0)
    state.marks.push({ x: input.x, y: input.y, tick: input.tick });
}

function click(state: PuzzleState, { x, y }: Point, events: PuzzleEvent[]): void {
  const { puzzle, attempt, ticks, lastClick } = state;
  const isSoon = lastClick && ticks - lastClick.tick < DOUBLE_CLICK.ticks;
  if (isSoon && isWithin({ x, y }, lastClick, DOUBLE_CLICK.pixels)) return;
  if (attempt.broken && attempt.tick - attempt.broken.tick < SURPRISE_TICKS) return;
  state.lastClick = { x, y, tick: ticks };
  if (attempt.status === 'failed') retry(state, events);
  else if (hasClickLeft(puzzle, attempt)) ignite(puzzle, attempt, { x, y }, events);
}

function retry(state: PuzzleState, events: PuzzleEvent[]): void {
  const { puzzle, attempt } = state;
  const { status, clicks } = attempt;
  // Stars that the player has seen are theirs, unless the chain goes on to break glass.
  if (status === 'playing' && starsOf(puzzle, attempt) > 0) finishAttempt(puzzle, attempt, events);
  state.isRetryDue = attempt.status === 'won';
  if (state.isRetryDue) return;
  if (clicks.length > 0) state.marks = clicks;
  if (clicks.length > 0 && status === 'playing') state.failures++;
  state.attempt = newAttempt(puzzle);
  events.push({ type: 'retried' });
}

function toggleHint(state: PuzzleState, events: PuzzleEvent[]): void {
  state.isHintShown = !state.isHintShown;
  if (!state.isHintShown) return;
  if (state.attempt.status === 'failed') retry(state, events);
  events.push({ type: 'hinted' });
}
