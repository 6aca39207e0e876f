import type { TimedPoint } from '#shared/engine/hand';
import {
  hasClickLeft,
  ignite,
  newAttempt,
  stepAttempt,
} from '#shared/games/chain-reaction/modes/puzzles/attempt';
import type { Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import type { Attempt, PuzzleEvent } from '#shared/games/chain-reaction/modes/puzzles/state';
import { poseOn, type Pose, type Ride } from '#shared/games/chain-reaction/modes/puzzles/tracks';

const POSES = new WeakMap<Ride, Pose[]>();

/** A search plays a level thousands of times, and its balls take the same poses in each. */
function rememberedPose(ride: Ride, tick: number, period: number): Pose {
  let poses = POSES.get(ride);
  if (!poses) POSES.set(ride, (poses = Array.from({ length: period }, (_, at) => poseOn(ride, at, period))));
  return poses[tick] ?? poseOn(ride, tick, period);
}

/** Plays one try with these clicks, in order, to its end. `watch` sees it before each tick from the first click on. */
export function playAttempt(
  puzzle: Puzzle,
  clicks: readonly TimedPoint[],
  watch?: (attempt: Attempt) => void,
): Attempt {
  const level = { ...puzzle, clicks: Math.min(puzzle.clicks, clicks.length) };
  const attempt = newAttempt(level);
  const events: PuzzleEvent[] = [];
  while (attempt.status === 'playing') {
    const next = clicks[attempt.clicks.length];
    // While nothing explodes, where the balls are follows from the clock alone.
    if (next && attempt.explosions.length === 0) attempt.tick = Math.max(attempt.tick, next.tick - 1);
    if (next && next.tick <= attempt.tick && hasClickLeft(level, attempt))
      ignite(level, attempt, next, events);
    if (attempt.clicks.length > 0) watch?.(attempt);
    stepAttempt(level, attempt, events, rememberedPose);
  }
  return attempt;
}
