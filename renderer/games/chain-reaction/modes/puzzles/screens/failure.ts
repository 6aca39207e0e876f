import { shortOfGoal } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import type { PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import type { Message } from '#shared/text/messages';

/** Why a try has failed, in a few words. */
export function describeFailure({ puzzle, attempt }: PuzzleState): Message {
  if (attempt.broken) return { id: 'puzzles.short.glass' };
  const count = shortOfGoal(puzzle, attempt);
  return { id: puzzle.goal === 'gold' ? 'puzzles.short.gold' : 'chain-reaction.short-by', count };
}
