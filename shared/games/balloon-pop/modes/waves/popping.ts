import { isWithin, type Point } from '../../../../engine/geometry';
import { toSeconds, toTicks } from '../../../../engine/time';
import { chainAt, isGreen, isRed, type Link } from './balloons';
import { changeCharge, comboOf, GREENS_PER_COMBO } from './combo';
import { afterHit, damageTo } from './giants';
import { loseHeart } from './hearts';
import { placeAll } from './round';
import type { Falling, Round, WavesEvent, WavesState } from './state';

const GREEN_POINTS = 10;
const GOLD_POINTS = 10 * GREEN_POINTS;
const GIANT_HIT_POINTS = GREEN_POINTS;

/** After this long a giant's wave scores only hits, or sparing the giant would earn points for ever. */
const OVERTIME_TICKS = toTicks(30);

/** How long ice freezes the sky. */
export const FROZEN_TICKS = toTicks(4);

/** The share of a nested balloon's radius that the one inside it has. */
const NESTED_SHARE = 0.75;

/** A click on nothing this soon after a hit, and this near it, is the second half of a double click. */
const DOUBLE_CLICK = { ticks: toTicks(0.3), pixels: 12 };

/** What so many greens in one chain score, before the combo. */
export function chainPoints(greens: number): number {
  return GREEN_POINTS * greens * greens;
}

/** Pops what a click hits, and all that goes with it. */
export function click(state: WavesState, { x, y }: Point, events: WavesEvent[]): void {
  const { round, ticks, lastHit } = state;
  const chain = chainAt(placeAll(round, toSeconds(round.clock)), { x, y });
  if (chain.length > 0) {
    state.lastHit = { x, y, tick: ticks };
    pop(state, chain, { x, y }, events);
    return;
  }
  const isSoon = lastHit && ticks - lastHit.tick < DOUBLE_CLICK.ticks;
  if (isSoon && isWithin({ x, y }, lastHit, DOUBLE_CLICK.pixels)) return;
  events.push({ type: 'missed', click: { x, y } });
  changeCharge(state, -GREENS_PER_COMBO, events);
}

function pop(state: WavesState, chain: Link[], place: Point, events: WavesEvent[]): void {
  const { round } = state;
  const greens = chain.filter(isGreen).length;
  const golds = chain.filter(({ kind }) => kind === 'gold').length;
  const red = chain.find(isRed);
  if (red) changeCharge(state, -state.charge, events);
  const hits = chain.reduce((sum, link) => sum + hitGiant(round, link, greens, events), 0);
  const isOvertime = round.wave.giant !== undefined && round.clock > OVERTIME_TICKS;
  const ofBalloons = isOvertime ? 0 : chainPoints(greens) + GOLD_POINTS * golds;
  const points = comboOf(state) * (ofBalloons + GIANT_HIT_POINTS * hits);
  events.push({ type: 'popped', chain, greens, points, click: place });
  remove(round, chain);
  round.points += points;
  state.score += points;
  state.greensPopped += greens;
  if (chain.some(({ kind }) => kind === 'ice')) {
    round.frozenTicks = FROZEN_TICKS;
    events.push({ type: 'frozen' });
  }
  if (red) {
    round.isPerfect = false;
    loseHeart(state, red, events);
    return;
  }
  round.longestChain = Math.max(round.longestChain, greens);
  state.longestChain = Math.max(state.longestChain, greens);
  if (greens > 1) changeCharge(state, greens, events);
}

/** Wears a giant down, if the link is one, and returns the hits that it took. */
function hitGiant(round: Round, link: Link, greens: number, events: WavesEvent[]): number {
  const [plan, giant] = [round.wave.giant, round.giants.find(({ id }) => id === link.id)];
  if (!plan || !giant) return 0;
  const seconds = toSeconds(round.clock);
  const damage = Math.min(giant.hits, damageTo(plan, giant, greens, seconds));
  const left = damage > 0 ? afterHit(plan, giant, { damage, seconds }, () => ++round.lastId) : [giant];
  round.giants = round.giants.flatMap((each) => (each === giant ? left : each));
  const result = left.length === 0 ? 'bursts' : left.length === 1 ? 'stands' : 'splits';
  events.push({ type: 'giant-hit', giant: link, damage, result });
  return damage;
}

/** What a popped balloon leaves behind. */
function remainsOf(balloon: Falling): Falling[] {
  if (balloon.inside === 0) return [];
  const inside = balloon.inside - 1;
  return [
    { ...balloon, inside, kind: inside > 0 ? 'nested' : 'green', radius: balloon.radius * NESTED_SHARE },
  ];
}

function remove(round: Round, chain: readonly Link[]): void {
  const popped = new Set(chain.map(({ id }) => id));
  round.falling = round.falling.flatMap((balloon) => (popped.has(balloon.id) ? remainsOf(balloon) : balloon));
  round.escorts = round.escorts.filter(({ id }) => !popped.has(id));
}
