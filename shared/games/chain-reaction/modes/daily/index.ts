import { clickCodec, type ClickInput } from '../../../../engine/click';
import { DAILY_DEFAULTS } from '../../../../engine/daily';
import type { DailyMode } from '../../../../engine/game';
import { ORDINARY_HAND, withHandError, type TimedPoint } from '../../../../engine/hand';
import { seedRandom } from '../../../../engine/random';
import type { Bot, Rules } from '../../../../engine/rules';
import { FIELD } from '../../rules/field';
import { isOver, outcome, start, step, ticksToClick, type DailyEvent, type DailyState } from './rules';
import { TWISTS } from './twists';

/** A bot that has read each board rightly, and clicks with an ordinary hand. */
function createBot(seed: number): Bot<DailyState, ClickInput> {
  const random = seedRandom(seed, 1);
  const plans: TimedPoint[][] = [];
  return {
    act(state) {
      const { board, puzzle, attempt } = state;
      const plan = (plans[board] ??= puzzle.solution.map((click) =>
        withHandError(click, ORDINARY_HAND, random),
      ));
      const next = plan[attempt.clicks.length];
      const isDue = next !== undefined && next.tick <= attempt.tick && ticksToClick(state) > 0;
      return isDue ? { type: 'click', x: next.x, y: next.y } : undefined;
    },
  };
}

const rules: Rules<DailyState, DailyEvent, ClickInput> = {
  codec: clickCodec,
  start: ({ seed }) => start(seed),
  step,
  phase: (state) => (isOver(state) ? 'over' : 'playing'),
  outcome,
  createBot,
};

/** Chain Reaction's daily challenge: a row of boards with the pieces of Puzzles, and one try at each. */
export const daily: DailyMode<DailyState, DailyEvent> = {
  ...DAILY_DEFAULTS,
  tagline: 'chain-reaction.daily-tagline',
  field: FIELD,
  twists: TWISTS,
  rules,
};
