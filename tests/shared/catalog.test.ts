import { expect, test } from 'vitest';
import { findGame, findMode, gameOf, GAMES, isPlayable, modeOf, newSetup } from '#shared/catalog';
import { EVERY_MODE } from '../support/runs';

test('the catalog lists the three games, and no mode twice', () => {
  expect(GAMES.map(({ id }) => id)).toEqual(['balloon-pop', 'chain-reaction', 'bubble-shooter']);
  expect(new Set(EVERY_MODE.map(({ name }) => name)).size).toBe(EVERY_MODE.length);
});

test('a new run has the default mode, level 1, no assists and the newest rules', () => {
  expect(newSetup('bubble-shooter', 7)).toStrictEqual({
    game: 'bubble-shooter',
    mode: 'classic',
    level: 1,
    seed: 7,
    assists: { speed: 100, noShotTimer: false, fullGuide: false },
    rulesVersion: modeOf({ game: 'bubble-shooter' }).rulesVersion,
  });
});

test('an unknown id finds nothing, or is named in an error', () => {
  expect([findGame('chess'), findMode({ game: 'balloon-pop', mode: 'endless' })]).toEqual([
    undefined,
    undefined,
  ]);
  expect(() => gameOf('chess')).toThrow('no game "chess"');
  expect(() => modeOf({ game: 'balloon-pop', mode: 'endless' })).toThrow(
    'no mode "endless" of "balloon-pop"',
  );
});

test.each(EVERY_MODE)('$name is playable to its last level, by no newer rules', ({ mode, setupOf }) => {
  expect(isPlayable(setupOf(1, { level: mode.levels }))).toBe(true);
  expect(isPlayable(setupOf(1, { level: mode.levels + 1 }))).toBe(false);
  expect(isPlayable({ ...setupOf(1), rulesVersion: mode.rulesVersion + 1 })).toBe(false);
});

test('own maps lift the limit on levels only in a mode that plays them', () => {
  const playable = EVERY_MODE.filter(({ setupOf }) =>
    isPlayable(setupOf(1, { maps: '0-----', level: 1e15 })),
  );
  expect(playable.map(({ name }) => name)).toEqual(['bubble-shooter classic']);
});

test('a mode that does not exist is never played as another', () => {
  expect(() => newSetup('bubble-shooter', 1, { mode: 'versus' })).toThrow('no mode "versus"');
  expect(isPlayable({ ...newSetup('bubble-shooter', 1), mode: 'versus' })).toBe(false);
});
