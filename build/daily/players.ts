// The stand-ins for players who do not think, against whom the daily challenges are measured.
import type { GameId } from '#shared/catalog';
import { seedRandom, uniform } from '#shared/engine/random';
import type { Bot } from '#shared/engine/rules';
import { toTicks } from '#shared/engine/time';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { DUMB_PLAYERS } from '../waves/players';

/** Makes a stand-in from a seed. */
type Player = (seed: number) => Bot<unknown>;

const WIDEST_AIM_TENTHS = 700;

/** One who does something at random, every so many seconds or so. */
function every(
  seconds: number,
  move: (draw: (from: number, to: number) => number) => ReturnType<Bot<unknown>['act']>,
): Player {
  return (seed) => {
    const random = seedRandom(seed, 1);
    const draw = (from: number, to: number): number => Math.round(uniform(random, from, to));
    const pause = (): number => draw(toTicks(seconds / 2), toTicks(1.5 * seconds));
    let wait = pause();
    return {
      act() {
        if (--wait > 0) return undefined;
        wait = pause();
        return move(draw);
      },
    };
  };
}

/** Each game's dumb player, who clicks or fires anywhere. */
export const DUMB_PLAYER: Record<GameId, Player> = {
  'balloon-pop': DUMB_PLAYERS.random,
  'chain-reaction': every(4, (draw) => ({
    type: 'click',
    x: draw(0, FIELD.width),
    y: draw(0, FIELD.height),
  })),
  'bubble-shooter': every(1.5, (draw) => ({
    type: 'fire',
    player: 0,
    angle: draw(-WIDEST_AIM_TENTHS, WIDEST_AIM_TENTHS),
  })),
};
