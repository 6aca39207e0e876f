import type { ClickInput } from '../../../../engine/click';
import type { Point } from '../../../../engine/geometry';
import { seedRandom, uniform } from '../../../../engine/random';
import { BOT_CLICK_TICKS, BOT_REACTION_TICKS, type Bot } from '../../../../engine/rules';
import { toSeconds } from '../../../../engine/time';
import { chainAt, FIELD, POP_POINTS } from './rules';
import type { Balloon, BalloonState } from './state';

/** The bot's hand is off by up to this much, on each axis. */
const AIM_ERROR_PX = 8;

/** It lets a balloon come well into view, as a person does. */
const NOTICED_BELOW_PX = 140;

/** Where the best click is once the bot has had time to react: the lowest green whose chain pays. */
function chooseTarget(balloons: readonly Balloon[]): Point | undefined {
  const later = balloons.map((b) => ({ ...b, y: b.y + b.velocity * toSeconds(BOT_REACTION_TICKS) }));
  const pays = (target: Balloon): boolean =>
    chainAt(later, target).reduce((sum, popped) => sum + POP_POINTS[popped.colour], 0) > 0;
  return later
    .filter(({ y, colour }) => colour === 'green' && y > NOTICED_BELOW_PX)
    .filter(({ y }) => y < FIELD.height - AIM_ERROR_PX)
    .sort((a, b) => b.y - a.y)
    .find(pays);
}

/** A bot that picks a green, and clicks a reaction time later where it expects it to be. */
export function createBot(seed: number): Bot<BalloonState, ClickInput> {
  const random = seedRandom(seed, 1);
  const blur = (value: number): number => Math.round(value + uniform(random, -AIM_ERROR_PX, AIM_ERROR_PX));
  let target: Point | undefined;
  let wait = 0;
  return {
    act(state) {
      if (--wait > 0) return undefined;
      if (!target) {
        target = chooseTarget(state.balloons);
        wait = target ? BOT_REACTION_TICKS : BOT_CLICK_TICKS - BOT_REACTION_TICKS;
        return undefined;
      }
      const { x, y } = target;
      target = undefined;
      wait = BOT_CLICK_TICKS - BOT_REACTION_TICKS;
      return { type: 'click', x: blur(x), y: blur(y) };
    },
  };
}
