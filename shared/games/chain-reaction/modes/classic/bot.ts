import type { ClickInput } from '../../../../engine/click';
import { isWithin, type Point } from '../../../../engine/geometry';
import { pick, seedRandom } from '../../../../engine/random';
import { BOT_CLICK_TICKS, BOT_REACTION_TICKS, type Bot } from '../../../../engine/rules';
import { toSeconds } from '../../../../engine/time';
import { moveBall } from './balls';
import { EXPLOSION_RADIUS_PX } from '../../rules/explosions';
import type { Ball, ChainState } from './state';

/** After this many failures on one level, the bot ends its run. */
const PATIENCE = 15;

/** How many balls it considers clicking on. */
const CANDIDATES = 8;

const CROWD_REACH_PX = 3 * EXPLOSION_RADIUS_PX;

/** A bot that clicks into a crowd of balls, and retries a level until its patience runs out. */
export function createBot(seed: number): Bot<ChainState, ClickInput> {
  const random = seedRandom(seed, 1);
  let target: Point | undefined;
  let wait = BOT_CLICK_TICKS;
  let failures = 0;

  function chooseTarget(balls: readonly Ball[]): Point {
    const later = balls.map((ball) => ({ ...ball }));
    for (const ball of later) moveBall(ball, toSeconds(BOT_REACTION_TICKS));
    const crowd = (spot: Point): number =>
      later.filter((ball) => isWithin(ball, spot, CROWD_REACH_PX)).length;
    const spots = Array.from({ length: CANDIDATES }, () => pick(random, later));
    return spots.reduce((best, spot) => (crowd(spot) > crowd(best) ? spot : best));
  }

  function aim(state: ChainState): ClickInput | undefined {
    if (!target) {
      target = chooseTarget(state.attempt.balls);
      wait = BOT_REACTION_TICKS;
      return undefined;
    }
    const click: ClickInput = { type: 'click', x: Math.round(target.x), y: Math.round(target.y) };
    target = undefined;
    return click;
  }

  return {
    act(state) {
      if (state.status === 'chain' || --wait > 0) return undefined;
      wait = BOT_CLICK_TICKS;
      if (state.status === 'aiming') return aim(state);
      failures = state.status === 'failed' ? failures + 1 : 0;
      return { type: failures < PATIENCE ? 'proceed' : 'give-up' };
    },
  };
}
