import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWorldOpen, openLevels, starsMissing, starsOn, starsToOpen } from '#shared/engine/worlds';
import { oneTo } from '../../support/runs';
import { anyProgress, anyProgressInOrder, inOrder, starsFor, worldsOf } from '../../support/worlds';

const WORLDS = worldsOf(8, 8, 8, 8, 8);
const IN_ORDER = inOrder(worldsOf(5, 5, 5));

test('stars are summed over the levels asked for, and a level that is not cleared has none', () => {
  expect(
    starsOn(
      [1, 2, 3],
      new Map([
        [1, 3],
        [3, 1],
        [4, 2],
      ]),
    ),
  ).toBe(4);
});

test('a world opens at the stars that two-thirds of the levels before it can give', () => {
  expect(WORLDS.map((world) => starsToOpen(WORLDS, world))).toEqual([0, 16, 32, 48, 64]);
});

test('a newcomer may play the first three levels', () => {
  expect(openLevels(WORLDS, new Map())).toEqual([1, 2, 3]);
});

test('clearing any open level opens one more, so that a hard one can be left', () => {
  expect(openLevels(WORLDS, starsFor([3], 1))).toEqual([1, 2, 3, 4]);
  expect(openLevels(WORLDS, starsFor([2, 3, 4], 1))).toEqual(oneTo(6));
});

test('the next world opens with its last missing star', () => {
  const stars = starsFor(oneTo(5), 3);
  expect([starsMissing(WORLDS, WORLDS[1], stars), openLevels(WORLDS, stars)]).toEqual([1, oneTo(8)]);
  stars.set(6, 1);
  expect([starsMissing(WORLDS, WORLDS[1], stars), openLevels(WORLDS, stars)]).toEqual([0, oneTo(11)]);
});

test('a world that has been played in is open, however few the stars', () => {
  expect(openLevels(WORLDS, starsFor([22], 1))).toEqual([1, 2, 3, 17, 18, 19, 22]);
});

test('levels open in the order of the path, whatever their numbers', () => {
  const worlds = [
    { ...WORLDS[0], levels: [1, 2, 3, 101] },
    { ...WORLDS[1], levels: [4, 5, 6, 102] },
  ];
  expect(openLevels(worlds, starsFor([1, 2, 3], 3))).toEqual([1, 2, 3, 101, 4, 5, 6]);
});

test('every cleared level is open, with up to three more in each open world and none in a shut one', () => {
  fc.assert(
    fc.property(anyProgress, ({ worlds, stars }) => {
      const open = openLevels(worlds, stars);
      expect(open).toEqual(expect.arrayContaining([...stars.keys()]));
      for (const world of worlds) {
        const fresh = world.levels.filter((level) => !stars.has(level));
        const expected = starsMissing(worlds, world, stars) > 0 ? 0 : Math.min(3, fresh.length);
        expect(fresh.filter((level) => open.includes(level))).toHaveLength(expected);
      }
    }),
  );
});

test('no result ever closes a level', () => {
  fc.assert(
    fc.property(
      fc.oneof(anyProgress, anyProgressInOrder),
      fc.nat(),
      fc.integer({ min: 1, max: 3 }),
      ({ worlds, stars }, choice, earned) => {
        const open = openLevels(worlds, stars);
        const level = open[choice % open.length];
        const after = new Map(stars).set(level, Math.max(earned, stars.get(level) ?? 0));
        expect(openLevels(worlds, after)).toEqual(expect.arrayContaining(open));
      },
    ),
  );
});

test('two stars on each level lead through all worlds, in any order of play', () => {
  fc.assert(
    fc.property(anyProgress, fc.infiniteStream(fc.nat()), ({ worlds }, choices) => {
      const stars = new Map<number, number>();
      for (const choice of choices.take(worlds.flatMap(({ levels }) => levels).length)) {
        const fresh = openLevels(worlds, stars).filter((level) => !stars.has(level));
        expect(fresh).not.toEqual([]);
        stars.set(fresh[choice % fresh.length], 2);
      }
    }),
  );
});

test('in order, a newcomer may play only the first level, and each one cleared opens the next', () => {
  for (const cleared of [0, 1, 4, 5, 14])
    expect(openLevels(IN_ORDER, starsFor(oneTo(cleared), 1))).toEqual(oneTo(cleared + 1));
});

test('in order, a world opens with the last level before it, however many the stars', () => {
  const open = (stars) => IN_ORDER.map((world) => isWorldOpen(IN_ORDER, world, stars));
  expect(open(starsFor(oneTo(4), 3))).toEqual([true, false, false]);
  expect(open(starsFor([5], 1))).toEqual([true, true, false]);
  expect(open(starsFor([13], 1))).toEqual([true, false, true]);
});

test('in order, the next level is the next on the path, whatever its number', () => {
  const worlds = [
    { ...IN_ORDER[0], levels: [1, 101, 2] },
    { ...IN_ORDER[1], levels: [102, 3] },
  ];
  expect(openLevels(worlds, starsFor([1], 1))).toEqual([1, 101]);
  expect(openLevels(worlds, starsFor([1, 101, 2], 1))).toEqual([1, 101, 2, 102]);
});

test('in order, just the first level, the cleared ones and those after them are open, and no star is missing', () => {
  fc.assert(
    fc.property(anyProgressInOrder, ({ worlds, stars }) => {
      const levels = worlds.flatMap((world) => world.levels);
      expect(openLevels(worlds, stars)).toEqual(
        levels.filter((level) => level === 1 || stars.has(level) || stars.has(level - 1)),
      );
      for (const world of worlds) expect(starsMissing(worlds, world, stars)).toBe(0);
    }),
  );
});
