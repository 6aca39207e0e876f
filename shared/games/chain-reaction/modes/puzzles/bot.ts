import { ORDINARY_HAND, withHandError, type TimedPoint } from '../../../../engine/hand';
import { seedRandom } from '../../../../engine/random';
import { BOT_CLICK_TICKS, type Bot } from '../../../../engine/rules';
import { hasClickLeft } from './attempt';
import type { PuzzleInput } from './inputs';
import type { PuzzleState } from './state';

/** A bot that knows the level's solution, plays it with an ordinary hand, and retries until that wins. */
export function createBot(seed: number): Bot<PuzzleState, PuzzleInput> {
  const random = seedRandom(seed, 1);
  let plan: TimedPoint[] | undefined;
  let wait = 0;

  function choose({ puzzle, attempt }: PuzzleState): PuzzleInput | undefined {
    if (attempt.status === 'failed') {
      plan = undefined;
      return { type: 'retry' };
    }
    plan ??= puzzle.solution.map((click) => withHandError(click, ORDINARY_HAND, random));
    const next = plan[attempt.clicks.length];
    if (!next || next.tick > attempt.tick || !hasClickLeft(puzzle, attempt)) return undefined;
    return { type: 'click', x: next.x, y: next.y };
  }

  return {
    act(state) {
      const input = --wait > 0 ? undefined : choose(state);
      if (input) wait = BOT_CLICK_TICKS;
      return input;
    },
  };
}
