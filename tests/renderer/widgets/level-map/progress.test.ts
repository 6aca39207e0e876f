import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLevels } from '#shared/engine/worlds';
import { legsTravelled, suggestedLevel } from '../../../../renderer/widgets/level-map/progress';
import { oneTo } from '../../../support/runs';
import { anyProgress, anyProgressInOrder, inOrder, starsFor, worldsOf } from '../../../support/worlds';

const WORLDS = worldsOf(8, 8, 8);
const IN_ORDER = inOrder(worldsOf(5, 5, 5));

const legs = (stars) => WORLDS.map((world) => legsTravelled(WORLDS, world, stars));

test('the first level that is not cleared in the furthest world played in is suggested', () => {
  expect(suggestedLevel(WORLDS, new Map())).toBe(1);
  expect(suggestedLevel(WORLDS, starsFor([1, 3], 2))).toBe(2);
  expect(suggestedLevel(WORLDS, starsFor(oneTo(6), 3))).toBe(7);
  expect(suggestedLevel(WORLDS, starsFor(oneTo(8), 3))).toBe(9);
  expect(suggestedLevel(WORLDS, starsFor([...oneTo(6), 9], 3))).toBe(10);
});

test('before a shut gate, the first level with a star left to earn is suggested', () => {
  expect(suggestedLevel(WORLDS, starsFor(oneTo(8), 1).set(1, 3).set(2, 3))).toBe(3);
});

test('with every star earned, the last level is suggested', () => {
  expect(suggestedLevel(WORLDS, starsFor(oneTo(24), 3))).toBe(24);
});

test('the suggested level is always open', () => {
  fc.assert(
    fc.property(fc.oneof(anyProgress, anyProgressInOrder), ({ worlds, stars }) => {
      expect(openLevels(worlds, stars)).toContain(suggestedLevel(worlds, stars));
    }),
  );
});

test('the path is lit to the stop after the furthest cleared level', () => {
  expect(legs(new Map())).toEqual([1, 0, 0]);
  expect(legs(starsFor([1, 3], 1))).toEqual([4, 0, 0]);
});

test('it is lit up to a shut gate, and through an open one', () => {
  expect(legs(starsFor(oneTo(8), 1))).toEqual([9, 0, 0]);
  expect(legs(starsFor(oneTo(6), 3))).toEqual([9, 1, 0]);
});

test('in order, the level after the last cleared one is suggested, and then one with a star left to earn', () => {
  for (const cleared of [0, 4, 5, 14])
    expect(suggestedLevel(IN_ORDER, starsFor(oneTo(cleared), 1))).toBe(cleared + 1);
  expect(suggestedLevel(IN_ORDER, starsFor(oneTo(15), 3).set(7, 2))).toBe(7);
});

test('in order, the path is lit as far as the next level, and no further', () => {
  const lit = (cleared) =>
    IN_ORDER.map((world) => legsTravelled(IN_ORDER, world, starsFor(oneTo(cleared), 3)));
  expect([0, 4, 5, 7].map(lit)).toEqual([
    [1, 0, 0],
    [5, 0, 0],
    [6, 1, 0],
    [6, 3, 0],
  ]);
});
