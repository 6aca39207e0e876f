// Searches a level's places and moments.
import { isWithin, type Point } from '#shared/engine/geometry';
import { ORDINARY_HAND, withHandError, type Hand } from '#shared/engine/hand';
import { pick, seedRandom, uniform, type Random } from '#shared/engine/random';
import { toTicks } from '#shared/engine/time';
import { playAttempt } from './play';
import { shortOfGoal, starsOf } from '#shared/games/chain-reaction/modes/puzzles/attempt';
import type { PlacedBall, Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { poseOn } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { seeded, shareOf, starsFor, strayedPlan, type Plan } from './tries';

/** The side of a cell of the map, in pixels. */
export const CELL_PX = 25;

/** How many moments of a period the map tries in each cell. */
const MOMENTS = 10;

/** A click further than this from all that a ball passes catches nothing. */
const REACH_PX = 56;

/** The least time before each click of a plan that the search makes. */
const GAP_TICKS = toTicks(0.8);

/** A wide step finds another way, and a narrow one improves this one. */
const STEPS: readonly Hand[] = [{ pixels: 45, seconds: 1 }, { pixels: 20, seconds: 0.3 }, ORDINARY_HAND];

/** Wider than the ordinary hand, so that a solution comes to lie in the middle of its region. */
const SHAKY_HAND: Hand = { pixels: 13, seconds: 0.2 };

/** A place, and the shares of the moments at which a click there wins, and earns three stars. */
export interface Cell extends Point {
  wins: number;
  perfect: number;
}

function placeAt({ start, ride }: PlacedBall, periods: number): Point {
  return ride ? poseOn(ride, periods, 1) : start;
}

/** The stars at each of so many moments of a period, for one click of the solution, with the others as they are. */
export function starsByMoment(puzzle: Puzzle, click: number, place: Point, moments: number): number[] {
  const { solution, period } = puzzle;
  const first = Math.max(0, (solution[click]?.tick ?? 0) - period / 2);
  return Array.from({ length: moments }, (_, moment) => {
    const tick = Math.round(first + (moment * period) / moments);
    const plan = solution.with(click, { x: place.x, y: place.y, tick }).sort((a, b) => a.tick - b.tick);
    return starsFor(puzzle, plan);
  });
}

/** The places at which one click of the solution can win, with the others as they are. */
export function winningRegion(puzzle: Puzzle, click: number): Cell[] {
  const passed = puzzle.balls.flatMap((ball) =>
    Array.from({ length: ball.ride ? 96 : 1 }, (_, step) => placeAt(ball, step / 96)),
  );
  const cells: Cell[] = [];
  for (let x = CELL_PX / 2; x < FIELD.width; x += CELL_PX) {
    for (let y = CELL_PX / 2; y < FIELD.height; y += CELL_PX) {
      if (!passed.some((place) => isWithin(place, { x, y }, REACH_PX))) continue;
      const stars = starsByMoment(puzzle, click, { x, y }, MOMENTS);
      const [wins, perfect] = [shareOf(stars, (each) => each > 0), shareOf(stars, (each) => each === 3)];
      if (wins > 0) cells.push({ x, y, wins, perfect });
    }
  }
  return cells;
}

/** How near a plan comes to three stars. */
function meritOf(puzzle: Puzzle, plan: Plan): number {
  const attempt = playAttempt(puzzle, plan);
  const loss = 3 * shortOfGoal(puzzle, attempt) + (attempt.broken ? 6 : 0);
  return 100 * starsOf(puzzle, attempt) + attempt.exploded - loss;
}

/** A plan whose first click is in the first period that leaves time for it, and whose clicks are in order and apart. */
function playable({ period }: Puzzle, plan: Plan): Plan {
  const sorted = plan.toSorted((a, b) => a.tick - b.tick);
  const shift = period * Math.floor(((sorted[0]?.tick ?? 0) - GAP_TICKS) / period);
  let tick = 0;
  return sorted.map((click) => ({ ...click, tick: (tick = Math.max(tick + GAP_TICKS, click.tick - shift)) }));
}

/** Clicks near any balls, at any moments. */
export function aimedPlan(puzzle: Puzzle, random: Random): Plan {
  const { clicks, balls, period } = puzzle;
  let tick = 0;
  return Array.from({ length: clicks }, () => {
    tick += GAP_TICKS + Math.round(uniform(random, 0, period));
    const { x, y } = placeAt(pick(random, balls), tick / period);
    return withHandError({ x, y, tick }, { pixels: 28, seconds: 0 }, random);
  });
}

function climb(
  puzzle: Puzzle,
  from: Plan,
  steps: number,
  merit: (plan: Plan) => number,
  random: Random,
): Plan {
  let [best, most] = [from, merit(from)];
  for (let step = 0; step < steps; step++) {
    const moved = Math.floor(uniform(random, 0, best.length));
    const strayed = strayedPlan(best, pick(random, STEPS), random);
    const next = playable(
      puzzle,
      best.map((click, index) => (index === moved ? (strayed[index] ?? click) : click)),
    );
    const value = merit(next);
    if (value >= most) [best, most] = [next, value];
  }
  return best;
}

/** The best plan that a search finds: it tries clicks near the balls, and improves the best of them. */
export function bestPlan(puzzle: Puzzle): Plan {
  const random = seedRandom(2);
  const merit = (plan: Plan): number => meritOf(puzzle, plan);
  const ranked = (plans: Plan[]): Plan[] =>
    plans
      .map((plan) => ({ plan, value: merit(plan) }))
      .sort((a, b) => b.value - a.value)
      .map(({ plan }) => plan);
  const stored = puzzle.solution.length === puzzle.clicks ? [puzzle.solution] : [];
  const starts = ranked([
    ...stored,
    ...seeded(600, (each) => playable(puzzle, aimedPlan(puzzle, each))),
  ]).slice(0, 5);
  return ranked(starts.map((plan) => climb(puzzle, plan, 100 * puzzle.clicks, merit, random)))[0] ?? [];
}

/** How far two plans are apart, in pixels and ticks. */
function movedFrom(first: Plan, second: Plan): number {
  return second.reduce((sum, click, index) => {
    const { x, y, tick } = first[index] ?? click;
    return sum + Math.hypot(click.x - x, click.y - y, click.tick - tick);
  }, 0);
}

/** The three-star plan that forgives a shaky hand the most, near the stored one if that earns three stars; or else the best found. */
export function solve(puzzle: Puzzle): Plan {
  const isSolved = puzzle.solution.length === puzzle.clicks && starsFor(puzzle, puzzle.solution) === 3;
  const found = playable(puzzle, isSolved ? puzzle.solution : bestPlan(puzzle));
  const merit = (plan: Plan): number => {
    if (starsFor(puzzle, plan) < 3) return -1;
    const stars = seeded(32, (random) => starsFor(puzzle, strayedPlan(plan, SHAKY_HAND, random)), 3);
    const earned = stars.reduce((sum, each) => sum + Number(each > 0) + Number(each === 3), 0);
    // Among equals, the nearest to what the designer meant.
    return earned + 1 / (2 + movedFrom(found, plan));
  };
  return merit(found) < 0 ? found : climb(puzzle, found, 60 * puzzle.clicks, merit, seedRandom(4));
}
