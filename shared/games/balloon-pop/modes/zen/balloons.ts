import { clamp, isWithin, type Point } from '../../../../engine/geometry';
import { pick, uniform, type Random } from '../../../../engine/random';
import { TICK_SECONDS, toTicks } from '../../../../engine/time';
import { SKY } from '../../rules/sky';
import { ANIMALS, type Balloon } from './state';

const RADIUS_PX = { min: 52, max: 70 };
const RISE_PX_PER_SECOND = { min: 16, max: 32 };
const DRIFT_PX_PER_SECOND = 12;
const BLOW_UP_TICKS = toTicks(0.4);

/** Where a balloon is blown up: clear of the sides, and with its string above the bottom. */
const NEW_BALLOON_AREA = { left: 92, right: SKY.width - 92, top: 220, bottom: 455 };

/** A new balloon takes the first of so many places that is free, or else the roomiest. */
const PLACES_TRIED = 12;

/** From this many radii below the top a balloon dwindles, as into the distance, so that no edge ever cuts it. */
const DWINDLES_FROM_RADII = 1.7;
const GONE_ABOVE_PX = 12;
const LEAVING_PX_PER_SECOND_SQUARED = 60;

/** Balloons may overlap by this much, and so still touch once they have been nudged apart. */
const OVERLAP_PX = 12;
const NUDGE_PX_PER_SECOND = 30;

/** A small hand may be off by this much. */
const SLACK_PX = 14;

function placeWithRoom(random: Random, others: readonly Balloon[], radius: number): Point {
  const { left, right, top, bottom } = NEW_BALLOON_AREA;
  let best = { x: left, y: top, room: -Infinity };
  for (let tries = 0; tries < PLACES_TRIED && best.room < radius; tries++) {
    const [x, y] = [uniform(random, left, right), uniform(random, top, bottom)];
    const gaps = others.map((other) => {
      const [dx, dy] = [other.x - x, other.y - y];
      return Math.sqrt(dx * dx + dy * dy) - other.fullRadius;
    });
    const room = Math.min(...gaps);
    if (room > best.room) best = { x, y, room };
  }
  return { x: best.x, y: best.y };
}

/** A balloon about to be blown up, of a kind that the sky lacks, and where there is room if it finds any. */
export function newBalloon(random: Random, others: readonly Balloon[]): Balloon {
  const lacking = ANIMALS.filter((animal) => others.every((other) => other.animal !== animal));
  const fullRadius = uniform(random, RADIUS_PX.min, RADIUS_PX.max);
  return {
    ...placeWithRoom(random, others, fullRadius),
    animal: pick(random, lacking.length > 0 ? lacking : ANIMALS),
    radius: 0,
    fullRadius,
    vx: uniform(random, -DRIFT_PX_PER_SECOND, DRIFT_PX_PER_SECOND),
    vy: -uniform(random, RISE_PX_PER_SECOND.min, RISE_PX_PER_SECOND.max),
    age: 0,
  };
}

/** Whether a balloon has begun to dwindle at the top. */
export function isLeaving({ y, fullRadius }: Balloon): boolean {
  return y < DWINDLES_FROM_RADII * fullRadius;
}

/** Whether a balloon has dwindled away. */
export function isGone({ y }: Balloon): boolean {
  return y < GONE_ABOVE_PX;
}

/** Moves a balloon on by a tick. One that is leaving, or `isHurried`, speeds up. */
export function float(balloon: Balloon, isHurried: boolean): void {
  const { x, vx, fullRadius } = balloon;
  const margin = 1.3 * fullRadius;
  if (vx < 0 ? x <= margin : x >= SKY.width - margin) balloon.vx = -vx;
  if (isHurried || isLeaving(balloon)) balloon.vy -= LEAVING_PX_PER_SECOND_SQUARED * TICK_SECONDS;
  balloon.x = clamp(x, margin, SKY.width - margin) + balloon.vx * TICK_SECONDS;
  balloon.y += balloon.vy * TICK_SECONDS;
  const unfilled = Math.max(0, 1 - ++balloon.age / BLOW_UP_TICKS);
  balloon.radius = Math.min(fullRadius * (1 - unfilled * unfilled), balloon.y / DWINDLES_FROM_RADII);
}

/** Eases apart, sideways, the balloons that would hide each other's faces. */
export function nudgeApart(balloons: readonly Balloon[]): void {
  for (const left of balloons) {
    for (const right of balloons) {
      if (left.x >= right.x || !isWithin(left, right, left.radius + right.radius - OVERLAP_PX)) continue;
      left.x -= NUDGE_PX_PER_SECOND * TICK_SECONDS;
      right.x += NUDGE_PX_PER_SECOND * TICK_SECONDS;
    }
  }
}

/** Whether a straight path, which may have no length, touches a balloon. */
export function isCrossed(balloon: Balloon, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((balloon.x - from.x) * dx + (balloon.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return isWithin(balloon, { x: from.x + share * dx, y: from.y + share * dy }, balloon.radius + SLACK_PX);
}

/** Some balloons, and then whatever touches those. */
export function chainFrom(first: readonly Balloon[], balloons: readonly Balloon[]): Balloon[] {
  const chain = [...first];
  // The loop also visits what it appends.
  for (const popped of chain) {
    for (const other of balloons) {
      if (isWithin(popped, other, popped.radius + other.radius) && !chain.includes(other)) chain.push(other);
    }
  }
  return chain;
}
