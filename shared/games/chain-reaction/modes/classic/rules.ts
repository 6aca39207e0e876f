import type { ClickInput } from '../../../../engine/click';
import { isWithin, type Point } from '../../../../engine/geometry';
import { seedRandom, type Random } from '../../../../engine/random';
import type { Setup } from '../../../../engine/setup';
import { BALL_RADIUS_PX } from '../../rules/field';
import { randomBall, moveBall } from './balls';
import { EXPLOSION_RADIUS_PX } from '../../rules/explosions';
import { EXPLOSION_TICKS, explosionRadius, pointsAt } from './explosions';
import { LAST_LEVEL, levelOf } from './levels';
import type { Attempt, Ball, ChainEvent, ChainState } from './state';

const LONGEST_REACH_PX = EXPLOSION_RADIUS_PX + BALL_RADIUS_PX;

/** A run at the card before the set-up's level. */
export function start({ seed, level }: Setup): ChainState {
  const random = seedRandom(seed);
  const attempt = newAttempt(random, level);
  return {
    random,
    ticks: 0,
    status: 'briefing',
    level,
    attempt,
    total: 0,
    cleared: 0,
    tries: 0,
    longestChain: 0,
    bestLevel: 0,
  };
}

/** One tick: the click, the drift, then whatever the explosions catch. */
export function step(state: ChainState, inputs: readonly ClickInput[], events: ChainEvent[]): void {
  for (const input of inputs) apply(state, input, events);
  if (state.status !== 'aiming' && state.status !== 'chain') return;

  state.ticks++;
  for (const ball of state.attempt.balls) moveBall(ball);
  if (state.status === 'aiming') return;

  const { explosions } = state.attempt;
  while (explosions[0] && state.ticks - explosions[0].bornAt >= EXPLOSION_TICKS) explosions.shift();
  catchBalls(state, events);
  if (explosions.length === 0) endLevel(state, events);
}

function newAttempt(random: Random, level: number): Attempt {
  const goal = levelOf(level);
  const balls = Array.from({ length: goal.balls }, () => randomBall(random));
  return { goal, balls, explosions: [], exploded: 0, points: 0, longestChain: 0 };
}

function apply(state: ChainState, input: ClickInput, events: ChainEvent[]): void {
  if (input.type === 'click' && state.status === 'aiming') ignite(state, input, events);
  else if (input.type === 'proceed') proceed(state);
  else if (input.type === 'give-up' && state.status === 'failed') {
    state.status = 'ended';
    events.push({ type: 'ended' });
  }
}

function proceed(state: ChainState): void {
  if (state.status === 'briefing') {
    state.status = 'aiming';
  } else if (state.status === 'failed') {
    state.attempt = newAttempt(state.random, state.level);
    state.status = 'aiming';
  } else if (state.status === 'completed') {
    state.attempt = newAttempt(state.random, ++state.level);
    state.status = 'briefing';
  }
}

function ignite(state: ChainState, { x, y }: Point, events: ChainEvent[]): void {
  // Inputs come before the clock moves, so the tick of its birth is the coming one.
  const explosion = { x, y, bornAt: state.ticks + 1, depth: 0, hue: 0 };
  state.attempt.explosions.push(explosion);
  state.status = 'chain';
  state.tries++;
  events.push({ type: 'ignited', explosion });
}

/** The depth of the deepest explosion that touches a ball, or −1. */
function parentDepth({ attempt, ticks }: ChainState, ball: Ball): number {
  let deepest = -1;
  for (const explosion of attempt.explosions) {
    // Most pairs are far apart, and a seek in a replay spends its time here.
    if (Math.abs(ball.x - explosion.x) > LONGEST_REACH_PX) continue;
    if (Math.abs(ball.y - explosion.y) > LONGEST_REACH_PX) continue;
    const age = ticks - explosion.bornAt;
    if (age > 0 && isWithin(ball, explosion, explosionRadius(age) + BALL_RADIUS_PX)) {
      deepest = Math.max(deepest, explosion.depth);
    }
  }
  return deepest;
}

function catchBalls(state: ChainState, events: ChainEvent[]): void {
  const { balls } = state.attempt;
  let free = 0;
  for (const ball of balls) {
    const parent = parentDepth(state, ball);
    if (parent < 0) balls[free++] = ball;
    else explode(state, ball, parent + 1, events);
  }
  balls.length = free;
}

function explode(state: ChainState, { x, y, hue }: Ball, depth: number, events: ChainEvent[]): void {
  const { attempt } = state;
  const explosion = { x, y, bornAt: state.ticks, depth, hue };
  attempt.explosions.push(explosion);
  attempt.points += pointsAt(depth);
  attempt.longestChain = Math.max(attempt.longestChain, depth);
  state.longestChain = Math.max(state.longestChain, depth);
  events.push({ type: 'exploded', explosion });
  if (++attempt.exploded === attempt.goal.quota) {
    attempt.quotaMetAt = state.ticks;
    events.push({ type: 'quota-met' });
  }
}

function endLevel(state: ChainState, events: ChainEvent[]): void {
  const { exploded, goal, points } = state.attempt;
  if (exploded < goal.quota) {
    state.status = 'failed';
  } else {
    state.total += points;
    state.cleared++;
    state.bestLevel = Math.max(state.bestLevel, points);
    state.status = state.level === LAST_LEVEL ? 'won' : 'completed';
  }
  events.push({ type: state.status });
}
