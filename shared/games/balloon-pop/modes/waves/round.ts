import { toSeconds } from '../../../../engine/time';
import { SKY } from '../../rules/sky';
import { isGreen, type Placed } from './balloons';
import { pointOf, type Flight } from './flights';
import { newGiant, placeEscort, placeGiant } from './giants';
import type { Falling, Round } from './state';
import type { Wave } from './wave';

/** The share of its speed that everything keeps while the sky is frozen. */
const FROZEN_PACE = 0.5;

/** How many smaller balloons a nested one leaves behind. */
const NESTED_INSIDE = 2;

/** A wave before its first tick. */
export function newRound(wave: Wave): Round {
  const { giant } = wave;
  const giants = giant ? [newGiant(giant, 0)] : [];
  const escorts = (giant?.escorts ?? [])
    .flatMap((ring) => Array.from({ length: ring.count }, (_, index) => ({ ring, index })))
    .map((escort, index) => ({ ...escort, id: index + 1 }));
  return {
    wave,
    clock: 0,
    frozenTicks: 0,
    entered: 0,
    lastId: escorts.length,
    falling: [],
    giants,
    escorts,
    isPerfect: true,
    longestChain: 0,
    points: 0,
  };
}

/** What the wave's clock reads, in seconds, so many ticks from now. A view asks for the moment just past. */
export function secondsAfter({ clock, frozenTicks }: Round, ticks: number): number {
  const frozen = frozenTicks > 0 ? Math.min(ticks, frozenTicks) : 0;
  return toSeconds(clock + ticks - frozen * (1 - FROZEN_PACE));
}

/** A falling balloon at a time on the wave's clock. */
export function placeFalling({ id, kind, radius, flight, delay }: Falling, seconds: number): Placed {
  const { x, y } = pointOf(flight, seconds - delay);
  return { id, kind, x, y, radius };
}

function isInSight({ x, y, radius }: Placed): boolean {
  return y + radius > 0 && y - radius <= SKY.height && x + radius > 0 && x - radius < SKY.width;
}

/** Every balloon that is in sight at a time on the wave's clock, back to front. No other can be popped. */
export function placeAll({ wave, falling, giants, escorts }: Round, seconds: number): Placed[] {
  const plan = wave.giant;
  return [
    ...(plan ? giants.map((giant) => placeGiant(plan, giant, seconds)) : []),
    ...falling.map((balloon) => placeFalling(balloon, seconds)),
    ...(plan ? escorts.map((escort) => placeEscort(plan, escort, seconds)) : []),
  ].filter(isInSight);
}

function nextFlight({ wave: { flights, giant }, entered }: Round): { flight?: Flight; delay: number } {
  if (!giant) return { flight: flights[entered], delay: 0 };
  return {
    flight: flights[entered % flights.length],
    delay: giant.loop * Math.floor(entered / flights.length),
  };
}

/** Lets in the balloons whose time has come. */
export function letIn(round: Round): void {
  const now = toSeconds(round.clock);
  for (;;) {
    const { flight, delay } = nextFlight(round);
    if (!flight || flight.enters + delay > now) return;
    const { kind, radius } = flight;
    const inside = kind === 'nested' ? NESTED_INSIDE : 0;
    round.falling.push({ id: ++round.lastId, kind, radius, inside, flight, delay });
    round.entered++;
  }
}

/** Moves the wave on by one tick, and returns the balloons that have left by the bottom. */
export function advance(round: Round): Falling[] {
  round.clock += round.frozenTicks > 0 ? FROZEN_PACE : 1;
  if (round.frozenTicks > 0) round.frozenTicks--;
  letIn(round);
  const now = toSeconds(round.clock);
  const hasLeft = ({ flight, delay }: Falling): boolean => flight.leaves + delay <= now;
  const left = round.falling.filter(hasLeft);
  if (left.length > 0) round.falling = round.falling.filter((balloon) => !hasLeft(balloon));
  return left;
}

/** Whether the giant has burst; or, in a wave with none, whether the last green and the last gold have gone. */
export function isCleared({ wave, falling, giants, entered }: Round): boolean {
  if (wave.giant) return giants.length === 0;
  const scores = (balloon: Falling | Flight): boolean => isGreen(balloon) || balloon.kind === 'gold';
  return !falling.some(scores) && wave.flights.findLastIndex(scores) < entered;
}

/** The stars of a cleared wave: one for that, one if it was perfect, and one for a chain as long as it asks. */
export function starsOf({ wave, isPerfect, longestChain }: Round): number {
  return 1 + Number(isPerfect) + Number(longestChain >= wave.chain);
}
