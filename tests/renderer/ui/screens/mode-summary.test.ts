import { expect, test } from 'vitest';
import { gameOf } from '#shared/catalog';
import { listModes } from '#shared/engine/game';
import { levelsClearedBy } from '#shared/saved/progress';
import { summariseMode } from '../../../../renderer/ui/screens/mode-summary';
import { entry } from '../../../support/entries';

const game = 'bubble-shooter';
const [classic, journey, endless, versus] = listModes(gameOf(game));
const summaryOf = (listed, earned = {}) =>
  summariseMode(game, listed, { player: 'first', entries: [], levels: [], ...earned });

test('a mode with levels counts each of the player’s own once, with its most stars', () => {
  const levels = [
    { level: 1, stars: 1 },
    { level: 1, stars: 3 },
    { level: 2, stars: 2 },
    { level: 3, stars: 3, player: 'tom' },
  ].flatMap((result, index) => levelsClearedBy(entry(index, { game, mode: 'journey', ...result })));
  expect(summaryOf(journey, { levels })).toEqual({ type: 'levels', cleared: 2, total: 110, stars: 5 });
});

test('a mode with a top ten tells its own best, and an assisted one only where there is no other', () => {
  const [low, high] = [entry(1, { game }), entry(2, { game })];
  const assisted = entry(9, { game, assisted: true });
  expect(summaryOf(classic, { entries: [low, assisted, high] })).toEqual({ type: 'best', entry: high });
  expect(summaryOf(classic, { entries: [assisted] })).toEqual({ type: 'best', entry: assisted });
  expect(summaryOf(endless, { entries: [high] })).toEqual({ type: 'no-best' });
});

test('a mode that keeps nothing tells only whether two can play it', () => {
  const [bot, , , friend] = versus.modes;
  expect(summaryOf(versus)).toEqual({ type: 'players', canPlayAlone: true });
  expect(summaryOf({ ...versus, modes: [friend] })).toEqual({ type: 'players', canPlayAlone: false });
  expect(summaryOf({ ...versus, modes: [bot] })).toBeUndefined();
});
