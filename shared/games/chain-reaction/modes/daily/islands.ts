// The figures of resting balls that a board is made of, and the order in which a chain visits them.
import { directionAt, type Point } from '../../../../engine/geometry';
import { pick, type Random } from '../../../../engine/random';
import { movedBy } from '../puzzles/walls';

/** How far an island reaches from its middle, left, right, up and down, in pixels. */
export const ISLAND_RADIUS_PX = 60;

/** The distance between the middles of two islands, across and down. */
const PITCH = { x: 250, y: 250 };

const MIDDLE = { x: 400, y: 305 };

function circle(count: number, radius: number, firstDegrees = 0): Point[] {
  return Array.from({ length: count }, (_, index) =>
    movedBy({ x: 0, y: 0 }, directionAt(firstDegrees + (360 * index) / count), radius),
  );
}

/** The places of a ring's balls about its middle. */
export const RING = circle(12, ISLAND_RADIUS_PX);

const TIPS = circle(4, ISLAND_RADIUS_PX);

/** A ring, a diamond, a cross, a star and a wheel. Each has a ball at all four tips, where a bridge may meet it. */
export const FIGURES: readonly (readonly Point[])[] = [
  RING,
  [...TIPS, ...circle(4, 44.7, 26.6), ...circle(4, 44.7, 63.4)],
  [...TIPS, ...circle(4, 40), ...circle(4, 20)],
  [...TIPS, ...circle(4, 34), ...circle(4, 30, 45)],
  [...circle(8, ISLAND_RADIUS_PX), ...circle(4, 28, 45)],
];

/** The ways through three columns and two rows, as `column + 3 × row`. With their mirror images, they are all there are. */
const ROUTES = [
  [0, 1, 2, 5, 4, 3],
  [0, 3, 4, 1, 2, 5],
  [0, 3, 4, 5, 2, 1],
  [1, 0, 3, 4, 5, 2],
];

/** Draws the middles of six islands, each beside the one before. */
export function drawRoute(random: Random): Point[] {
  const [route, across, down] = [pick(random, ROUTES), pick(random, [1, -1]), pick(random, [1, -1])];
  return route.map((cell) => ({
    x: MIDDLE.x + across * PITCH.x * ((cell % 3) - 1),
    y: MIDDLE.y + down * PITCH.y * (Math.floor(cell / 3) - 0.5),
  }));
}
