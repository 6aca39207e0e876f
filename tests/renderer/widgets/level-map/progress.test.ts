import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openLevels } from '#shared/engine/worlds';
import { legsTravelled, suggestedLevel } from '../../../../renderer/widgets/level-map/progress';
import { oneTo } from '../../../support/runs';
import { anyProgress, starsFor, worldsOf } from '../../../support/worlds';

const WORLDS = worldsOf(8, 8, 8);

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
    fc.property(anyProgress, ({ worlds, stars }) => {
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
