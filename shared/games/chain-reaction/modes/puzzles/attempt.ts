import { isWithin, type Point } from '../../../../engine/geometry';
import { TICK_SECONDS } from '../../../../engine/time';
import { GROW_TICKS } from '../../rules/explosions';
import { explosionOf, explosionRadius, type Explosion } from './explosions';
import { MAGNET, radiusOf, SPECIAL_RADIUS_PX } from './pieces';
import { catchableIn, countOf, type Puzzle } from './puzzle';
import type { Attempt, Ball, PuzzleEvent } from './state';
import { poseOn } from './tracks';
import { distance, firstWallBetween } from './walls';

const LARGEST_BALL_PX = SPECIAL_RADIUS_PX;
const POINTS_PER_BALL = 1000;
const POINTS_PER_LINK = 10;

/** A try at a level, before its first tick. Every try begins alike. */
export function newAttempt({ balls }: Puzzle): Attempt {
  return {
    status: 'playing',
    tick: 0,
    balls: balls.map(({ kind, group, start: { x, y, heading }, ride }) => ({
      kind,
      group,
      x,
      y,
      heading,
      stepX: 0,
      stepY: 0,
      ride,
      crackedBy: undefined,
      isCaught: false,
    })),
    explosions: [],
    clicks: [],
    exploded: 0,
    longestChain: 0,
    broken: undefined,
  };
}

/** Whether a try can still take a click. */
export function hasClickLeft({ clicks }: Puzzle, attempt: Attempt): boolean {
  return attempt.status === 'playing' && attempt.clicks.length < clicks && attempt.balls.some(isCatchable);
}

/** Whether a ball may be caught. */
export function isCatchable({ kind }: Ball): boolean {
  return kind !== 'glass';
}

/** How many more balls, or gold balls, the goal asks for. */
export function shortOfGoal({ goal }: Puzzle, { balls, exploded }: Attempt): number {
  return goal === 'gold' ? countOf(balls, 'gold') : Math.max(0, goal - exploded);
}

/** The stars, 0–3, that a try has earned so far. */
export function starsOf(puzzle: Puzzle, attempt: Attempt): number {
  if (attempt.broken || shortOfGoal(puzzle, attempt) > 0) return 0;
  if (attempt.exploded === catchableIn(puzzle)) return 3;
  return attempt.exploded >= puzzle.twoStars ? 2 : 1;
}

/** The points of a try. One more ball outweighs the longest chain, so more stars always rank higher. */
export function pointsOf({ exploded, longestChain }: Attempt): number {
  return POINTS_PER_BALL * exploded + POINTS_PER_LINK * longestChain;
}

/** Sets off one of the player's explosions. */
export function ignite({ walls }: Puzzle, attempt: Attempt, { x, y }: Point, events: PuzzleEvent[]): void {
  const spark = { id: -attempt.clicks.push({ x, y, tick: attempt.tick }), group: 0, depth: 0, x, y };
  // Inputs come before the clock moves, so the tick of its birth is the coming one.
  const explosion = explosionOf(
    { ...spark, kind: 'click', heading: { x: 0, y: 0 } },
    walls,
    attempt.tick + 1,
  );
  attempt.explosions.push(explosion);
  events.push({ type: 'ignited', explosion });
}

/**
 * One tick of a try: all moves, and then the explosions catch. After a failure they only burn out.
 * Whatever plays a level very often can pass a `findPose` that remembers its answers.
 */
export function stepAttempt(
  puzzle: Puzzle,
  attempt: Attempt,
  events: PuzzleEvent[],
  findPose = poseOn,
): void {
  attempt.tick++;
  moveBalls(puzzle, attempt, findPose);
  moveExplosions(attempt, events);
  if (attempt.status !== 'playing') return;
  if (attempt.explosions.length > 0) catchBalls(puzzle, attempt, events);
  if (attempt.broken ?? (attempt.explosions.length === 0 && !hasClickLeft(puzzle, attempt)))
    end(puzzle, attempt, events);
}

/** Ends a try now, as it would end with no more clicks. Only its end is told. */
export function finishAttempt(puzzle: Puzzle, attempt: Attempt, events: PuzzleEvent[]): void {
  while (attempt.status === 'playing' && attempt.explosions.length > 0) stepAttempt(puzzle, attempt, []);
  end(puzzle, attempt, events);
}

function end(puzzle: Puzzle, attempt: Attempt, events: PuzzleEvent[]): void {
  attempt.status = starsOf(puzzle, attempt) > 0 ? 'won' : 'failed';
  events.push({ type: attempt.status });
}

function moveBalls(
  { period, walls }: Puzzle,
  { tick, balls, explosions }: Attempt,
  findPose: typeof poseOn,
): void {
  const magnets = explosions.filter(({ bornAt }) => bornAt > tick);
  for (const ball of balls) {
    if (!ball.ride && magnets.length === 0 && ball.stepX === 0 && ball.stepY === 0) continue;
    const { x, y } = ball;
    for (const magnet of magnets) {
      if (isWithin(ball, magnet, MAGNET.reach) && !firstWallBetween(walls, magnet, ball))
        drawIn(ball, magnet);
    }
    const pose = ball.ride ? findPose(ball.ride, tick % period, period) : ball;
    ball.stepX = (ball.x = pose.x) - x;
    ball.stepY = (ball.y = pose.y) - y;
    ball.heading = pose.heading;
  }
}

/** A ball that a magnet has had leaves its track for good, and keeps its heading. */
function drawIn(ball: Ball, magnet: Point): void {
  const gap = distance(ball, magnet);
  ball.ride = undefined;
  if (gap <= MAGNET.rest) return;
  const share = Math.min(MAGNET.speed * TICK_SECONDS, gap - MAGNET.rest) / gap;
  ball.x += (magnet.x - ball.x) * share;
  ball.y += (magnet.y - ball.y) * share;
}

function moveExplosions({ tick, explosions }: Attempt, events: PuzzleEvent[]): void {
  let alive = 0;
  for (const explosion of explosions) {
    const { kind, bornAt, lifetime, flight } = explosion;
    if (flight && tick <= flight.until) {
      explosion.x += flight.step.x;
      explosion.y += flight.step.y;
    }
    if (tick === flight?.until) events.push({ type: 'landed', explosion });
    if (tick === bornAt && kind === 'magnet') events.push({ type: 'exploded', explosion });
    if (tick - bornAt < lifetime) explosions[alive++] = explosion;
  }
  explosions.length = alive;
}

/** Whether an explosion reaches a ball, from the tick after its birth, with no wall between them. */
function touches({ walls }: Puzzle, tick: number, explosion: Explosion, ball: Ball): boolean {
  return (
    tick > explosion.bornAt &&
    isWithin(ball, explosion, explosionRadius(explosion, tick) + radiusOf(ball.kind)) &&
    !firstWallBetween(walls, explosion, ball)
  );
}

function catchBalls(puzzle: Puzzle, attempt: Attempt, events: PuzzleEvent[]): void {
  const { tick, explosions, exploded: explodedBefore } = attempt;
  // A ball at rest can only be reached by an explosion that grows or flies.
  const grownBefore = tick - GROW_TICKS;
  const advancing = explosions.filter(({ bornAt, flight }) => bornAt >= grownBefore || flight);
  for (const ball of attempt.balls) {
    let deepest = -1;
    for (const explosion of ball.stepX === 0 && ball.stepY === 0 ? advancing : explosions) {
      // Most pairs are far apart, and a search of a level spends its time here.
      const reach = explosion.fullRadius + LARGEST_BALL_PX;
      if (Math.abs(ball.x - explosion.x) > reach || Math.abs(ball.y - explosion.y) > reach) continue;
      if (!touches(puzzle, tick, explosion, ball)) continue;
      if (ball.kind === 'armour' && ball.crackedBy === undefined) crack(ball, explosion, events);
      if (explosion.id !== ball.crackedBy) deepest = Math.max(deepest, explosion.depth);
    }
    if (deepest < 0) continue;
    ball.isCaught = true;
    if (ball.kind === 'glass') shatter(attempt, ball, events);
    else explode(puzzle, attempt, ball, deepest + 1, events);
  }
  if (attempt.exploded === explodedBefore && !attempt.broken) return;
  const wasShort = shortOfGoal(puzzle, { ...attempt, exploded: explodedBefore }) > 0;
  attempt.balls = attempt.balls.filter(({ isCaught }) => !isCaught);
  if (wasShort && starsOf(puzzle, attempt) > 0) events.push({ type: 'goal-met' });
}

function crack(ball: Ball, { id }: Explosion, events: PuzzleEvent[]): void {
  ball.crackedBy = id;
  events.push({ type: 'cracked', place: { x: ball.x, y: ball.y } });
}

function shatter(attempt: Attempt, { x, y }: Ball, events: PuzzleEvent[]): void {
  attempt.broken = { x, y, tick: attempt.tick };
  events.push({ type: 'shattered', place: attempt.broken });
}

function explode(
  { walls }: Puzzle,
  attempt: Attempt,
  ball: Ball,
  depth: number,
  events: PuzzleEvent[],
): void {
  const explosion = explosionOf({ ...ball, id: ++attempt.exploded, depth }, walls, attempt.tick);
  attempt.explosions.push(explosion);
  attempt.longestChain = Math.max(attempt.longestChain, depth);
  events.push({ type: ball.kind === 'magnet' ? 'magnetised' : 'exploded', explosion });
}
