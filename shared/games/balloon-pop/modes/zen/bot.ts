import { ORDINARY_HAND, withHandError } from '../../../../engine/hand';
import { seedRandom, uniform } from '../../../../engine/random';
import type { Bot } from '../../../../engine/rules';
import { toTicks } from '../../../../engine/time';
import type { ZenInput } from './inputs';
import type { ZenState } from './state';

/** The bot is in no hurry: it waits this long before each click, in seconds. */
const WAIT_SECONDS = { min: 0.6, max: 1.4 };

/** A bot that clicks the oldest balloon, about once a second. */
export function createBot(seed: number): Bot<ZenState, ZenInput> {
  const random = seedRandom(seed, 1);
  let wait = toTicks(WAIT_SECONDS.max);
  return {
    act({ balloons: [oldest] }) {
      if (!oldest || --wait > 0) return undefined;
      wait = toTicks(uniform(random, WAIT_SECONDS.min, WAIT_SECONDS.max));
      const { x, y } = withHandError({ ...oldest, tick: 0 }, ORDINARY_HAND, random);
      return { type: 'click', x, y };
    },
  };
}
