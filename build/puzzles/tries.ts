// The ways in which the tools try a level.
import { clamp } from '#shared/engine/geometry';
import { withHandError, type Hand, type TimedPoint } from '#shared/engine/hand';
import { seedRandom, uniform, type Random } from '#shared/engine/random';
import { BOT_CLICK_TICKS } from '#shared/engine/rules';
import { toTicks } from '#shared/engine/time';
import { playAttempt } from './play';
import { starsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import type { Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { FIELD } from '#shared/games/chain-reaction/rules/field';

/** The ticks at which a player may click who does not look at the level. */
const FIRST_SECOND = Array.from({ length: 11 }, (_, tenth) => toTicks(tenth / 10));

/** The clicks of one try, in order. */
export type Plan = readonly TimedPoint[];

/** The stars, 0–3, that a plan earns. */
export function starsFor(puzzle: Puzzle, plan: Plan): number {
  return starsOf(puzzle, playAttempt(puzzle, plan));
}

/** The share of some things that pass a test. */
export function shareOf<T>(things: readonly T[], passes: (thing: T) => boolean): number {
  return things.filter(passes).length / things.length;
}

/** So many things, each made with the next numbers of one fixed stream. */
export function seeded<T>(count: number, make: (random: Random) => T, seed = 1): T[] {
  const random = seedRandom(seed);
  return Array.from({ length: count }, () => make(random));
}

/** Clicks anywhere, each at any moment of the period that follows the one before. */
export function randomPlan({ clicks, period }: Puzzle, random: Random): Plan {
  let tick = 0;
  return Array.from({ length: clicks }, () => ({
    x: Math.round(uniform(random, 0, FIELD.width)),
    y: Math.round(uniform(random, 0, FIELD.height)),
    tick: (tick += Math.round(uniform(random, 0, period))),
  }));
}

/** A plan as a hand plays it. */
export function strayedPlan(plan: Plan, hand: Hand, random: Random): Plan {
  return plan
    .map((click) => withHandError(click, hand, random))
    .map(({ x, y, tick }) => ({ x: clamp(x, 0, FIELD.width), y: clamp(y, 0, FIELD.height), tick }));
}

/** All clicks in the middle or in one corner, from some moment of the first second. */
export function dumbPlans({ clicks }: Puzzle): Plan[] {
  const { width, height } = FIELD;
  const corners = [0, 25].flatMap((inset) =>
    [inset, width - inset].flatMap((x) => [inset, height - inset].map((y) => ({ x, y }))),
  );
  return [{ x: width / 2, y: height / 2 }, ...corners].flatMap((place) =>
    FIRST_SECOND.map((first) =>
      Array.from({ length: clicks }, (_, click) => ({ ...place, tick: first + click * BOT_CLICK_TICKS })),
    ),
  );
}
