// Where a giant and its escorts are, and what a hit does to it. Times are seconds on the wave's clock.
import { directionAt, type Point } from '../../../../engine/geometry';
import type { Placed } from './balloons';
import { eased, valueAt } from './curves';
import type { GiantPlan } from './wave-schema';

/** Where a giant comes to rest, and how long it takes to come down. */
const HOME = { x: 400, y: 300, seconds: 2, fromAbove: 620 };

/** One that swells gains this share of its radius, once in each beat. */
const SWELLING = 0.7;

/** One that dodges has five perches on an oval, and skips one with each jump. */
const PERCHES = { x: 250, y: 140, degrees: 144 };

/** By how often one that splits has split: the share of its size, and how far out its parts circle, in pixels. */
const SPLITS = [
  { size: 1, orbit: 0 },
  { size: 0.68, orbit: 90 },
  { size: 0.46, orbit: 130 },
] as const;

const SPLIT_DEGREES_PER_SECOND = -24;

/** How long a jump takes, to another perch or out of a split. */
const JUMP_SECONDS = 0.5;

/** After a hit, a click alone does nothing for this long, so that hammering gains nothing. */
const FLINCH_SECONDS = 0.3;

/** A giant, or one part of a giant that has split. */
export interface Giant {
  id: number;
  /** How many more it takes. */
  hits: number;
  /** When it was last hit. */
  hitAt: number;
  /** How often it has split. */
  splits: 0 | 1 | 2;
  /** Its perch, or its place among the parts of its size. */
  slot: number;
  /** When its last jump began, and where from, about the middle of its escorts. */
  jump: Point & { at: number };
}

/** A red that guards a giant. */
export interface Escort {
  id: number;
  ring: GiantPlan['escorts'][number];
  index: number;
}

/** A giant before its first hit. */
export function newGiant(plan: GiantPlan, id: number): Giant {
  return { id, hits: plan.hits, hitAt: -1, splits: 0, slot: 0, jump: { x: 0, y: 0, at: -1 } };
}

function middleOf({ roam, loop }: GiantPlan, seconds: number): Point {
  return {
    x: HOME.x + roam * directionAt((360 * seconds) / loop).y,
    y: HOME.y - HOME.fromAbove * (1 - eased(seconds / HOME.seconds)),
  };
}

function restingOffset({ way }: GiantPlan, { slot, splits }: Giant, seconds: number): Point {
  if (way === 'dodges') {
    const { x, y } = directionAt(90 + slot * PERCHES.degrees);
    return { x: x * PERCHES.x, y: y * PERCHES.y };
  }
  const { x, y } = directionAt((360 * slot) / (1 << splits) + SPLIT_DEGREES_PER_SECOND * seconds);
  return { x: x * SPLITS[splits].orbit, y: y * SPLITS[splits].orbit };
}

function offsetOf(plan: GiantPlan, giant: Giant, seconds: number): Point {
  const [from, to] = [giant.jump, restingOffset(plan, giant, seconds)];
  const share = eased((seconds - from.at) / JUMP_SECONDS);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A giant at a time. */
export function placeGiant(plan: GiantPlan, giant: Giant, seconds: number): Placed {
  const [middle, offset] = [middleOf(plan, seconds), offsetOf(plan, giant, seconds)];
  const breath = plan.way === 'swells' ? (1 - directionAt((360 * seconds) / plan.beat).x) / 2 : 0;
  const radius = plan.size * SPLITS[giant.splits].size * (1 + SWELLING * breath);
  return { id: giant.id, kind: 'giant', x: middle.x + offset.x, y: middle.y + offset.y, radius };
}

/** An escort at a time. */
export function placeEscort(plan: GiantPlan, { id, ring, index }: Escort, seconds: number): Placed {
  const middle = middleOf(plan, seconds);
  const spread = valueAt(ring.spread, seconds % plan.beat, 1);
  const { x, y } = directionAt((360 * index) / ring.count + ring.spin * seconds);
  const place = { x: middle.x + x * ring.orbit.x * spread, y: middle.y + y * ring.orbit.y * spread };
  return { id, kind: 'red', ...place, radius: ring.size };
}

/** The hits that a chain deals a giant in it: one for each of its greens, and one for the click unless that glances off. */
export function damageTo({ way }: GiantPlan, { hitAt }: Giant, greens: number, seconds: number): number {
  const flinch = way === 'dodges' ? JUMP_SECONDS : FLINCH_SECONDS;
  return greens + Number(way !== 'armoured' && seconds - hitAt >= flinch);
}

/** The hits that each part takes, after so many splits. */
function hitsOfPart({ hits }: GiantPlan, splits: number): number {
  return Math.ceil(hits / (1 << splits));
}

/** What a hit leaves of a giant: itself, its two halves, or nothing. `newId` names a half. */
export function afterHit(
  plan: GiantPlan,
  giant: Giant,
  { damage, seconds }: { damage: number; seconds: number },
  newId: () => number,
): Giant[] {
  const hit = { ...giant, hits: giant.hits - damage, hitAt: seconds };
  const jump = { ...offsetOf(plan, giant, seconds), at: seconds };
  if (hit.hits > 0) return [plan.way === 'dodges' ? { ...hit, slot: giant.slot + 1, jump } : hit];
  if (plan.way !== 'splits' || giant.splits === 2) return [];
  const splits = giant.splits === 0 ? 1 : 2;
  const hits = hitsOfPart(plan, splits);
  return [0, 1].map((half) => ({ ...hit, id: newId(), hits, splits, slot: 2 * giant.slot + half, jump }));
}

/** The hits that it still takes to finish a giant, with those of the parts that it has yet to split into. */
export function hitsLeft(plan: GiantPlan, giants: readonly Giant[]): number {
  const toCome = (splits: number): number =>
    plan.way === 'splits' && splits < 2 ? 2 * (hitsOfPart(plan, splits + 1) + toCome(splits + 1)) : 0;
  return giants.reduce((sum, { hits, splits }) => sum + hits + toCome(splits), 0);
}
