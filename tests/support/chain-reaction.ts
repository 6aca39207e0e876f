import { newSetup } from '#shared/catalog';
import { seedRandom, uniform } from '#shared/engine/random';
import { chainReaction } from './classic-rules';

/** Steps one tick, and returns what happened. */
export function tick(state, ...inputs) {
  const events = [];
  chainReaction.step(state, inputs, events);
  return events;
}

/** A level that waits for its click, with its own balls or with these. */
export function levelAt(level: number, balls?, seed = 1) {
  const state = chainReaction.start(newSetup('chain-reaction', seed, { level }));
  if (balls) state.attempt.balls = balls;
  tick(state, { type: 'proceed' });
  return state;
}

/** Clicks, plays to the level's end, and returns all that happened. */
export function clickAndWatch(state, x: number, y: number) {
  const events = tick(state, { type: 'click', x, y });
  while (state.status === 'chain') chainReaction.step(state, [], events);
  return events;
}

/** The percentage of a level that one click at a random place and time wins, in the rules' own check. */
export const RANDOM_WIN_PERCENT = [30, 28, 20, 26, 25, 26, 39, 48, 47, 47, 15, 14];

/** The percentage of so many tries at a level that one click at a random place and time wins. */
export function randomWinPercent(level: number, tries: number) {
  const random = seedRandom(level, 9);
  let wins = 0;
  for (let seed = 0; seed < tries; seed++) {
    const state = levelAt(level, undefined, seed);
    for (let wait = uniform(random, 0, 120); wait > 0; wait--) tick(state);
    tick(state, {
      type: 'click',
      x: Math.round(uniform(random, 0, 800)),
      y: Math.round(uniform(random, 0, 600)),
    });
    while (state.status === 'chain' && state.attempt.quotaMetAt === undefined) tick(state);
    if (state.status !== 'failed') wins++;
  }
  return (100 * wins) / tries;
}
