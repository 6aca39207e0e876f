// The stand-ins for players, by which Waves is measured.
import type { ClickInput } from '#shared/engine/click';
import type { Point } from '#shared/engine/geometry';
import { ORDINARY_HAND } from '#shared/engine/hand';
import { pick, seedRandom, uniform, type Random } from '#shared/engine/random';
import { BOT_CLICK_TICKS, type Bot } from '#shared/engine/rules';
import { toSeconds, toTicks } from '#shared/engine/time';
import { isGreen } from '#shared/games/balloon-pop/modes/waves/balloons';
import { createBot, ORDINARY, type Skill } from '#shared/games/balloon-pop/modes/waves/bot';
import { placeAll } from '#shared/games/balloon-pop/modes/waves/round';
import type { WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { SKY } from '#shared/games/balloon-pop/rules/sky';

/** Makes a stand-in from a seed. */
export type Player = (seed: number) => Bot<WavesState, ClickInput>;

const FAST_CLICK_TICKS = toTicks(1 / 6);

/** The sky counts as full with so many greens in it. */
const FULL_SKY = 12;

const NO_ERROR = { pixels: 0, seconds: 0 };

function skilled(changes: Partial<Skill>): Player {
  return (seed) => createBot(seed, { ...ORDINARY, ...changes });
}

/** Those who look where they click. The hasty ones pop each safe green at once, six times a second. */
export const PLAYERS = {
  ordinary: skilled({}),
  exact: skilled({ hand: NO_ERROR, marginSeconds: 0.02 }),
  child: skilled({ hand: { ...ORDINARY_HAND, pixels: 25 }, clickTicks: toTicks(1) }),
  hasty: skilled({ waits: false, clickTicks: FAST_CLICK_TICKS }),
  'exact and hasty': skilled({
    waits: false,
    clickTicks: FAST_CLICK_TICKS,
    hand: NO_ERROR,
    marginSeconds: 0.02,
  }),
} satisfies Record<string, Player>;

function dumb(everyTicks: number, aim: (random: Random, state: WavesState) => Point | undefined): Player {
  return (seed) => {
    const random = seedRandom(seed, 1);
    const beat = Math.floor(uniform(random, 0, everyTicks));
    return {
      act(state) {
        if (state.phase === 'waiting') return { type: 'proceed' };
        const place = state.ticks % everyTicks === beat ? aim(random, state) : undefined;
        return place && { type: 'click', x: Math.round(place.x), y: Math.round(place.y) };
      },
    };
  };
}

function anywhere(random: Random): Point {
  return { x: uniform(random, 0, SKY.width), y: uniform(random, 0, SKY.height) };
}

/** Those who play without thought. */
export const DUMB_PLAYERS = {
  random: dumb(BOT_CLICK_TICKS, anywhere),
  middle: dumb(BOT_CLICK_TICKS, () => ({ x: SKY.width / 2, y: SKY.height / 2 })),
  corner: dumb(BOT_CLICK_TICKS, () => ({ x: 40, y: SKY.height - 40 })),
  hammering: dumb(toTicks(1 / 10), anywhere),
  'full sky': dumb(BOT_CLICK_TICKS, (random, { round }) => {
    const balloons = placeAll(round, toSeconds(round.clock));
    return balloons.filter(isGreen).length >= FULL_SKY ? pick(random, balloons) : undefined;
  }),
} satisfies Record<string, Player>;
