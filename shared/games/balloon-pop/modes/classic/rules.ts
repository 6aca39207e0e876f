import type { ClickInput } from '../../../../engine/click';
import { isWithin, type Point } from '../../../../engine/geometry';
import { chance, seedRandom, uniform, type Random } from '../../../../engine/random';
import type { Setup } from '../../../../engine/setup';
import { TICK_SECONDS, toSeconds, toTicks } from '../../../../engine/time';
import type { Balloon, BalloonEvent, BalloonState } from './state';

/** The field's size, in pixels. */
export const FIELD = { width: 500, height: 500 };

const SECONDS_PER_SPEED = 10;
const MIN_RADIUS_PX = 20;
const MAX_RADIUS_PX = 40;
const VELOCITY_PX_PER_SPEED = 50;
const VELOCITY_SPREAD_PX = 100;
const MAX_WAIT_SECONDS = 2;
const STARTING_SCORE = 100;
const ESCAPE_POINTS = -10;

/** What popping a balloon adds to the score. */
export const POP_POINTS = { green: 10, red: -50 } as const;

/** The speed at a time on the game's clock, in seconds. */
export function speedAt(seconds: number): number {
  return seconds / SECONDS_PER_SPEED + 1;
}

/** Whether the score has gone below 0. */
export function isOver(state: BalloonState): boolean {
  return state.score < 0;
}

/** Whether popping one red would end the game. */
export function isInDanger(state: BalloonState): boolean {
  return state.score + POP_POINTS.red < 0;
}

/** A game whose clock stands where the speed equals the set-up's level. */
export function start({ seed, level }: Setup): BalloonState {
  const random = seedRandom(seed);
  const seconds = (level - 1) * SECONDS_PER_SPEED;
  return {
    random,
    ticks: toTicks(seconds),
    nextBalloonAt: seconds + randomWait(random, speedAt(seconds)),
    balloons: [],
    score: STARTING_SCORE,
    highestScore: STARTING_SCORE,
    greensPopped: 0,
    longestChain: 0,
  };
}

/** One tick: clicks first, then the fall. */
export function step(state: BalloonState, inputs: readonly ClickInput[], events: BalloonEvent[]): void {
  if (isOver(state)) return;
  const wasInDanger = isInDanger(state);
  for (const input of inputs) {
    if (input.type === 'click' && !isOver(state)) pop(state, input, events);
  }
  if (!isOver(state)) {
    state.ticks++;
    fall(state, events);
    spawn(state);
  }
  if (isOver(state)) events.push({ type: 'lost' });
  else if (isInDanger(state) && !wasInDanger) events.push({ type: 'endangered' });
}

/** Fills `chain` with all that a click would pop: what is under it, and whatever touches those. */
export function chainAt(balloons: readonly Balloon[], click: Point, chain: Balloon[] = []): Balloon[] {
  chain.length = 0;
  for (const balloon of balloons) {
    if (isWithin(balloon, click, balloon.radius)) chain.push(balloon);
  }
  // The loop also visits what it appends.
  for (const popped of chain) {
    for (const other of balloons) {
      if (isWithin(popped, other, popped.radius + other.radius) && !chain.includes(other)) chain.push(other);
    }
  }
  return chain;
}

function pop(state: BalloonState, click: Point, events: BalloonEvent[]): void {
  const chain = chainAt(state.balloons, click);
  for (const [order, balloon] of chain.entries()) {
    const points = POP_POINTS[balloon.colour];
    state.score += points;
    if (balloon.colour === 'green') state.greensPopped++;
    events.push({ type: 'popped', balloon, points, order });
  }
  state.balloons = state.balloons.filter((balloon) => !chain.includes(balloon));
  state.highestScore = Math.max(state.highestScore, state.score);
  state.longestChain = Math.max(state.longestChain, chain.length);
}

function hasLeft(balloon: Balloon): boolean {
  return balloon.y - balloon.radius > FIELD.height;
}

function fall(state: BalloonState, events: BalloonEvent[]): void {
  for (const balloon of state.balloons) {
    balloon.y += balloon.velocity * TICK_SECONDS;
    if (hasLeft(balloon) && balloon.colour === 'green') {
      state.score += ESCAPE_POINTS;
      events.push({ type: 'escaped', balloon, points: ESCAPE_POINTS });
    }
  }
  if (state.balloons.some(hasLeft)) state.balloons = state.balloons.filter((balloon) => !hasLeft(balloon));
}

function spawn(state: BalloonState): void {
  const now = toSeconds(state.ticks);
  while (state.nextBalloonAt <= now) {
    state.balloons.push(randomBalloon(state.random, speedAt(now)));
    state.nextBalloonAt += randomWait(state.random, speedAt(now));
  }
}

function randomBalloon(random: Random, speed: number): Balloon {
  const radius = uniform(random, MIN_RADIUS_PX, MAX_RADIUS_PX);
  const slowest = VELOCITY_PX_PER_SPEED * speed;
  return {
    radius,
    x: uniform(random, radius, FIELD.width - radius),
    y: -radius,
    velocity: uniform(random, slowest, slowest + VELOCITY_SPREAD_PX),
    colour: chance(random, 0.5) ? 'red' : 'green',
  };
}

function randomWait(random: Random, speed: number): number {
  return uniform(random, 0, MAX_WAIT_SECONDS) / speed;
}
