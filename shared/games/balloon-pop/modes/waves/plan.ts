// How a bot chooses its next click.
import { isWithin, type Point } from '../../../../engine/geometry';
import { toTicks } from '../../../../engine/time';
import { isGreen, isRed, type Placed } from './balloons';
import { bestWorths, chainsOf, isInReach, worthOf } from './chains';
import { damageTo } from './giants';
import { placeAll, secondsAfter } from './round';
import type { Round } from './state';

/** It foresees the chains of so many moments, this many seconds apart. */
const FORESIGHT = { moments: 36, seconds: 0.25 };

/** It gives up waiting for a balloon that is this near to leaving. */
const LAST_CALL_SECONDS = 1.5;

/** It keeps its aim this far from a red's rim, if it can. */
const CLEARANCE_PX = 40;

/** How a bot chooses. */
export interface Judgement {
  /** Whether it waits for a longer chain, or pops each safe green at once. */
  waits: boolean;
  /** It clicks only what is safe for so many seconds before and after the moment that it means. */
  marginSeconds: number;
}

/** Returns the way to choose a click that lands so many ticks from now. It remembers what it has foreseen. */
export function createPlanner({
  waits,
  marginSeconds,
}: Judgement): (round: Round, ticks: number) => Point | undefined {
  const foreseen = new Map<number, Map<number, number>>();
  let seen: unknown[] = [];

  function worthAt(round: Round, moment: number, id: number): number {
    const worths = foreseen.get(moment) ?? bestWorths(placeAll(round, moment * FORESIGHT.seconds));
    foreseen.set(moment, worths);
    return worths.get(id) ?? -1;
  }

  /** Whether a balloon will be worth more than now, for two moments on end. */
  function willGain(round: Round, seconds: number, id: number, worth: number): boolean {
    const first = Math.ceil(seconds / FORESIGHT.seconds);
    for (let moment = first; moment < first + FORESIGHT.moments; moment++) {
      if (worthAt(round, moment, id) > worth && worthAt(round, moment + 1, id) > worth) return true;
    }
    return false;
  }

  function secondsLeft({ falling }: Round, chain: readonly Placed[], seconds: number): number {
    const members = falling.filter(
      (balloon) => isGreen(balloon) && chain.some(({ id }) => id === balloon.id),
    );
    return Math.min(...members.map(({ flight, delay }) => flight.leaves + delay - seconds));
  }

  /** How soon a chain should be popped; 0 if not now. */
  function urgencyOf(round: Round, chain: readonly Placed[], worth: number, seconds: number): number {
    const greens = chain.filter(isGreen);
    if (greens.length === 0) return urgencyOfSpecial(round, chain, seconds);
    const left = secondsLeft(round, chain, seconds);
    if (!waits) return 100 - left;
    if (left < LAST_CALL_SECONDS) return 100 + worth - left;
    return greens.some(({ id }) => willGain(round, seconds, id, worth)) ? 0 : 2 + worth + 1 / left;
  }

  return (round, ticks) => {
    const now = [round.falling, round.falling.length, round.giants];
    if (now.some((part, index) => part !== seen[index])) foreseen.clear();
    seen = now;
    const seconds = secondsAfter(round, ticks);
    const balloons = placeAll(round, seconds);
    const chains = chainsOf(balloons);
    const around = [-1, 1].map((side) => secondsAfter(round, ticks + side * toTicks(marginSeconds)));
    const margins = around.map((moment) => chainsOf(placeAll(round, moment)));
    const reds = balloons.filter(isRed);
    let best: { target: Placed; urgency: number } | undefined;
    for (const target of balloons) {
      const chain = chains.get(target.id);
      const worth = Math.min(...[chains, ...margins].map((each) => worthOf(each.get(target.id))));
      if (!chain || worth < 0 || !isInReach(target)) continue;
      const urgency = urgencyOf(round, chain, worth, seconds);
      const rating = urgency + easeOf(target, chain, reds) / 100;
      if (urgency > 0 && rating > (best?.urgency ?? 0)) best = { target, urgency: rating };
    }
    return best?.target;
  };
}

/** How soon a chain with no green should be popped: gold first, then a giant, then ice. A bomb waits for greens. */
function urgencyOfSpecial({ wave, giants }: Round, chain: readonly Placed[], seconds: number): number {
  const has = (kind: Placed['kind']): boolean => chain.some((balloon) => balloon.kind === kind);
  const giant = giants.find(({ id }) => chain.some((balloon) => balloon.id === id));
  if (has('bomb')) return 0;
  if (has('gold')) return 4;
  if (giant && wave.giant) return damageTo(wave.giant, giant, 0, seconds) > 0 ? 2 : 0;
  return 1;
}

/** How easy a balloon is to aim at: large, among others of its chain, and clear of reds. */
function easeOf(target: Placed, chain: readonly Placed[], reds: readonly Placed[]): number {
  const near = (others: readonly Placed[], pixels: number): number =>
    others.filter((other) => isWithin(target, other, target.radius + other.radius + pixels)).length;
  return target.radius / 10 + near(chain, 0) - 4 * near(reds, CLEARANCE_PX);
}
