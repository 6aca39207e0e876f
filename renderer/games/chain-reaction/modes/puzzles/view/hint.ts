import { isWithin } from '#shared/engine/geometry';
import type { TimedPoint } from '#shared/engine/hand';
import type { PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';

/** A click further than this from the hint's has gone another way, in pixels. */
const ASTRAY_PX = 80;

/** The click that the hint shows now. It shows none once the try has left the solution's way. */
export function hintedClick({
  puzzle: { solution },
  attempt,
  isHintShown,
}: PuzzleState): TimedPoint | undefined {
  const isFollowed = attempt.clicks.every((click, index) =>
    isWithin(click, solution[index] ?? click, ASTRAY_PX),
  );
  return isHintShown && isFollowed ? solution[attempt.clicks.length] : undefined;
}
