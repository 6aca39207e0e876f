import type { ClickInput } from '../../../../engine/click';
import { ORDINARY_HAND, withHandError, type Hand, type TimedPoint } from '../../../../engine/hand';
import { seedRandom } from '../../../../engine/random';
import { BOT_CLICK_TICKS, BOT_REACTION_TICKS, type Bot } from '../../../../engine/rules';
import { toTicks } from '../../../../engine/time';
import { createPlanner, type Judgement } from './plan';
import type { WavesState } from './state';

/** With nothing to click, it looks again after this long. */
const LOOK_TICKS = toTicks(0.1);

/** How a bot plays. */
export interface Skill extends Judgement {
  hand: Hand;
  /** The shortest time between two clicks. */
  clickTicks: number;
}

/** An ordinary player, who plans well. */
export const ORDINARY: Skill = {
  hand: ORDINARY_HAND,
  clickTicks: BOT_CLICK_TICKS,
  waits: true,
  marginSeconds: 0.2,
};

/** A bot that picks a chain, and clicks a reaction time later where it expects that to be. */
export function createBot(seed: number, skill = ORDINARY): Bot<WavesState, ClickInput> {
  const random = seedRandom(seed, 1);
  const plan = createPlanner(skill);
  // One that clicks faster than it reacts has seen its next balloon already.
  const lead = Math.min(BOT_REACTION_TICKS, skill.clickTicks);
  let tick = 0;
  let pressedAt = -Infinity;
  let looksAt = 0;
  let next: TimedPoint | undefined;

  function press(input: ClickInput): ClickInput {
    next = undefined;
    pressedAt = tick;
    looksAt = tick + skill.clickTicks - lead;
    return input;
  }

  return {
    act({ phase, round }) {
      const isRested = ++tick - pressedAt >= skill.clickTicks;
      if (phase !== 'playing') return isRested ? press({ type: 'proceed' }) : undefined;
      if (!next && tick >= looksAt) {
        const target = plan(round, lead);
        next = target && withHandError({ x: target.x, y: target.y, tick: tick + lead }, skill.hand, random);
        looksAt = tick + LOOK_TICKS;
      }
      return next && isRested && tick >= next.tick
        ? press({ type: 'click', x: next.x, y: next.y })
        : undefined;
    },
  };
}
