import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** A seeded stream of random numbers, as plain data so that it can live in a game's state. */
export interface Random {
  /** The generator's state. */
  words: readonly number[];
}

/** Starts a stream. Streams of one seed that differ in `stream` never overlap. */
export function seedRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // Always one jump: without it, neighbouring seeds begin with near-identical numbers.
  for (let jumps = 0; jumps <= stream; jumps++) generator.jump();
  return { words: generator.getState() };
}

/** Draws a number from `min` up to, but not including, `max`. */
export function uniform(random: Random, min: number, max: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const fraction = uniformFloat64(generator);
  random.words = generator.getState();
  return min + fraction * (max - min);
}

/** Draws true with the given probability, 0–1. */
export function chance(random: Random, probability: number): boolean {
  return uniform(random, 0, 1) < probability;
}

/** Draws one of the items, of which there must be at least one. */
export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items[Math.floor(uniform(random, 0, items.length))];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

/** Draws an order of the items. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, place: uniform(random, 0, 1) }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}
