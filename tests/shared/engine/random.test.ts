import { expect, test } from 'vitest';
import { chance, pick, seedRandom, uniform } from '#shared/engine/random';
import { MAX_SEED } from '#shared/engine/setup';
import { oneTo } from '../../support/runs';
import { expectUniform, meanOf } from '../../support/statistics';

const drawsOf = (random, count = 3) => oneTo(count).map(() => uniform(random, 0, 1));

test('a stream is uniform over its range', () => {
  const random = seedRandom(1);
  expectUniform(
    oneTo(5000).map(() => uniform(random, -3, 8)),
    -3,
    8,
  );
});

test('so are the first numbers of neighbouring seeds, such as those of the daily challenges', () => {
  expectUniform(
    oneTo(3000).map((day) => uniform(seedRandom(20_260_000 + day), 0, 1)),
    0,
    1,
  );
});

test('a copy of a stream goes on like the original, and other seeds and streams do not', () => {
  const random = seedRandom(5);
  drawsOf(random);
  expect(drawsOf(structuredClone(random))).toEqual(drawsOf(random));
  const streams = [
    seedRandom(0),
    seedRandom(0, 1),
    seedRandom(0, 2),
    seedRandom(2 ** 31),
    seedRandom(MAX_SEED),
  ];
  expect(new Set(streams.flatMap((stream) => drawsOf(stream, 100))).size).toBe(500);
});

test('a chance comes true as often as it says, and a pick favours no item', () => {
  const random = seedRandom(3);
  expect(meanOf(oneTo(20_000).map(() => chance(random, 0.2)))).toBeCloseTo(0.2, 2);
  const picks = oneTo(20_000).map(() => pick(random, ['a', 'b', 'c']));
  for (const item of 'abc')
    expect(Math.abs(meanOf(picks.map((each) => each === item)) - 1 / 3)).toBeLessThan(0.01);
  expect(() => pick(random, [])).toThrow('nothing to pick');
});
