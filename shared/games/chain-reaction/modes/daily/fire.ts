import type { Point } from '../../../../engine/geometry';
import { EXPLOSION_RADIUS_PX, GROW_TICKS, radiusAt } from '../../rules/explosions';
import { BALL_RADIUS_PX } from '../../rules/field';
import { EXPLOSION_TICKS } from '../puzzles/pieces';
import { distance } from '../puzzles/walls';

/** How long an explosion takes to reach a ball so many pixels away; infinite if it never does. */
function ticksToReach(gap: number): number {
  if (gap > EXPLOSION_RADIUS_PX + BALL_RADIUS_PX) return Infinity;
  let age = 1;
  while (age < GROW_TICKS && radiusAt(age, EXPLOSION_RADIUS_PX, EXPLOSION_TICKS) + BALL_RADIUS_PX < gap)
    age++;
  return age;
}

/** How many ticks after a click each of these balls would explode, were they all at rest. */
export function ticksToFire(click: Point, balls: readonly Point[]): Map<Point, number> {
  const waiting = new Map(balls.map((ball) => [ball, ticksToReach(distance(click, ball))]));
  const fired = new Map<Point, number>();
  while (waiting.size > 0) {
    const [next, tick] = [...waiting].reduce((first, other) => (other[1] < first[1] ? other : first));
    waiting.delete(next);
    fired.set(next, tick);
    for (const [ball, due] of waiting)
      waiting.set(ball, Math.min(due, tick + ticksToReach(distance(next, ball))));
  }
  return fired;
}
