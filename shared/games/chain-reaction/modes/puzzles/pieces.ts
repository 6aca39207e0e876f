import { toTicks } from '../../../../engine/time';
import { EXPLOSION_RADIUS_PX, GROW_TICKS, SHRINK_TICKS } from '../../rules/explosions';
import { BALL_RADIUS_PX } from '../../rules/field';

/** The kinds of ball that do something of their own, in the order in which the worlds bring them. */
export const SPECIAL_KINDS = ['gold', 'big', 'slow', 'rocket', 'magnet', 'glass', 'armour'] as const;

/** A kind of ball. */
export type BallKind = 'plain' | (typeof SPECIAL_KINDS)[number];

/** Something that a level may have beside plain balls. */
export type Piece = Exclude<BallKind, 'plain'> | 'wall';

/** The radius of every ball but a plain one: it has a mark to carry. */
export const SPECIAL_RADIUS_PX = 13;

/** How long an ordinary explosion lasts. */
export const EXPLOSION_TICKS = GROW_TICKS + toTicks(1.2) + SHRINK_TICKS;

/** The radius of a big ball's explosion. */
export const BIG_RADIUS_PX = 2 * EXPLOSION_RADIUS_PX;

/** How long a slow-burning ball's explosion lasts. */
export const SLOW_TICKS = 3 * EXPLOSION_TICKS;

/** A rocket's explosion: its radius, and its speed in pixels a second. */
export const ROCKET = { radius: 28, speed: 300 };

/** A magnet draws balls within `reach` toward it until they are `rest` away, at `speed` pixels a second. */
export const MAGNET = { reach: 140, rest: 34, speed: 140, ticks: toTicks(1) };

/** The radius of a kind of ball. */
export function radiusOf(kind: BallKind): number {
  return kind === 'plain' ? BALL_RADIUS_PX : SPECIAL_RADIUS_PX;
}
