import type { Point } from '../../../../engine/geometry';
import { TICK_SECONDS, toTicks } from '../../../../engine/time';
import { EXPLOSION_RADIUS_PX, GROW_TICKS, radiusAt, SHRINK_TICKS } from '../../rules/explosions';
import { FIELD } from '../../rules/field';
import { BIG_RADIUS_PX, EXPLOSION_TICKS, MAGNET, ROCKET, SLOW_TICKS, type BallKind } from './pieces';
import type { Pose } from './tracks';
import { firstWallBetween, movedBy, type Wall } from './walls';

/** How far before a wall a rocket's explosion stops, in pixels. */
const STOP_GAP_PX = 8;

/** Longer than any line across the field. */
const FAR_PX = FIELD.width + FIELD.height;

const CORNERS = [
  { x: 0, y: 0 },
  { x: FIELD.width, y: 0 },
  { x: FIELD.width, y: FIELD.height },
  { x: 0, y: FIELD.height },
] as const;

const EDGES: Wall[] = CORNERS.map((from, index) => ({ from, to: CORNERS[index + 1] ?? CORNERS[0] }));

/** An explosion, or a magnet that is about to be one. */
export interface Explosion extends Point {
  /** Tells it from the others of its try. */
  id: number;
  /** What set it off: the player, or a ball. */
  kind: BallKind | 'click';
  /** Its ball's formation. */
  group: number;
  /** Its place in the chain; 0 for the player's own. */
  depth: number;
  /** The tick of the try at which it begins. A magnet's lies ahead while it draws. */
  bornAt: number;
  /** In ticks. */
  lifetime: number;
  /** The radius at which it holds. */
  fullRadius: number;
  /** A rocket's way in one tick, and the tick at which it lands. */
  flight?: { step: Point; until: number };
}

/** What an explosion begins from. */
export type Spark = Pick<Explosion, 'id' | 'kind' | 'group' | 'depth'> & Pose;

function flightOf(
  { x, y, heading }: Pose,
  walls: readonly Wall[],
  tick: number,
): Required<Explosion>['flight'] {
  const meeting = firstWallBetween([...walls, ...EDGES], { x, y }, movedBy({ x, y }, heading, FAR_PX));
  const range = Math.max(0, (meeting?.share ?? 0) * FAR_PX - STOP_GAP_PX);
  const step = movedBy({ x: 0, y: 0 }, heading, ROCKET.speed * TICK_SECONDS);
  return { step, until: tick + toTicks(range / ROCKET.speed) };
}

/** The explosion of a ball that is caught, or of a click that is made, at a tick. */
export function explosionOf(spark: Spark, walls: readonly Wall[], tick: number): Explosion {
  const { id, kind, group, depth, x, y } = spark;
  const flight = kind === 'rocket' ? flightOf(spark, walls, tick) : undefined;
  const [resting, width] = [
    kind === 'slow' ? SLOW_TICKS : EXPLOSION_TICKS,
    kind === 'big' ? BIG_RADIUS_PX : EXPLOSION_RADIUS_PX,
  ];
  return {
    id,
    kind,
    group,
    depth,
    x,
    y,
    bornAt: kind === 'magnet' ? tick + MAGNET.ticks : tick,
    lifetime: flight ? Math.max(GROW_TICKS, flight.until - tick) + SHRINK_TICKS : resting,
    fullRadius: flight ? ROCKET.radius : width,
    flight,
  };
}

/** An explosion's radius at a tick, in pixels: it catches at the radius that is drawn. Before its birth it has none. */
export function explosionRadius({ bornAt, fullRadius, lifetime }: Explosion, tick: number): number {
  return tick < bornAt ? 0 : radiusAt(tick - bornAt, fullRadius, lifetime);
}
