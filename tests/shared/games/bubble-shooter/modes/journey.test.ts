import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../../../../support/memory-storage';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { looseCells } from '#shared/games/bubble-shooter/board/grid';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { journeyLevel, readWorlds, starsFor } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { Level } from '#shared/games/bubble-shooter/levels/level';
import measured from '../../../../../assets/levels/journey/par.json';
import { easierFirst, type Measure } from '../../../../../build/levels/measure';
import released from '../../../../fixtures/levels/journey-v1.json';
import { boardOf, rowsOf, shoot, startGame } from '../play';
import { t } from '../../../../support/text';

const MEASURED: Record<string, Measure> = measured;
const WORLDS = readWorlds();
const LEVELS = WORLDS.flatMap((world) => world.levels);

test('there are ten worlds of ten levels, each with a name and a shape of its own', () => {
  expect(WORLDS.map((world) => world.levels.length)).toEqual(Array(10).fill(10));
  expect(LEVELS.map(({ number }) => number)).toEqual(Array.from({ length: 100 }, (_, index) => index + 1));
  expect(new Set(LEVELS.map(({ name }) => name).filter(Boolean)).size).toBe(100);
  expect(new Set(LEVELS.map(({ map }) => rowsOf(map).join().replace(/\d/g, '0'))).size).toBe(100);
});

// A stored run names its level by number. A change needs new rules that keep the old: see docs/replays.md.
test('every released level keeps its number, its cells and its par', () => {
  const now = LEVELS.map(({ par, map }) => `${par} ${rowsOf(map).join('/')}`);
  expect(now.slice(0, released.length)).toEqual(released);
});

test('no level has a bubble that hangs on nothing', () => {
  expect(LEVELS.filter(({ map }) => looseCells(map).length > 0).map(({ name }) => name)).toEqual([]);
});

test.each<[string, (map: Level) => boolean]>([
  ['Wild Meadow', (map) => map.rows.flat().includes('wild')],
  ['The Chimneys', (map) => map.width <= 8],
  ['The Quarry', (map) => map.rows.flat().includes('stone')],
  ['Fireworks', (map) => map.rows.flat().includes('bomb')],
  ['Horizons', (map) => map.width >= 15],
])('every level of %s shows its idea', (title, showsIdea) => {
  const world = WORLDS.find((other) => t(other.title) === title);
  expect(world?.levels.filter(({ map }) => showsIdea(map))).toHaveLength(10);
});

describe.each(WORLDS)('$title', ({ levels }) => {
  test("is ordered by the bot's win rate, and has its measured par", () => {
    const measures = levels.map(({ name }) => MEASURED[name]);
    expect(measures).toEqual(measures.toSorted(easierFirst));
    expect(levels.map(({ par }) => par)).toEqual(measures.map(({ par }) => par));
  });

  test.each(levels)('the bot clears level $number, $name', ({ number, name }) => {
    const setup = newSetup('bubble-shooter', MEASURED[name].seed, { mode: 'journey', level: number });
    expect(playWithBots(journey.rules, setup).state.won).toBe(true);
  });
});

test('three stars are earned at par, two at 1.5 × par, and one beyond', () => {
  expect([1, 10, 11, 15, 16].map((shots) => starsFor(shots, 10))).toEqual([3, 3, 2, 2, 1]);
});

test('a run is one level, and counts only if it is cleared', () => {
  const state = startGame({ mode: 'journey', level: 42 });
  const [side] = state.sides;
  expect(rowsOf(side.board)).toEqual(rowsOf(journeyLevel(42).map));
  side.board = boardOf('11--00');
  side.shots = journeyLevel(42).par - 1;
  shoot(state, 1, [1, 0]);
  expect(journey.rules.outcome(state)).toMatchObject({ counts: false, stars: 0 });
  shoot(state, 0, [1, 4]);
  expect(state.phase).toBe('over');
  expect(journey.rules.outcome(state)).toMatchObject({ counts: true, won: true, level: 42, stars: 2 });
});

test('each level has an id that follows its name, and released ids keep their levels', () => {
  const letters = (text: string) => text.toLowerCase().replace(/\W/g, '');
  const released = JSON.parse(readFileSync(fixturePath('levels/journey-ids.json'), 'utf8'));
  expect(journey.levelIds.map(letters)).toEqual(
    WORLDS.flatMap(({ levels }) => levels).map(({ name }) => letters(name)),
  );
  expect(journey.levelIds.slice(0, released.length)).toEqual([...new Set(released)]);
});

test('a level beyond the last is refused', () => {
  expect(() => journeyLevel(101)).toThrow('Journey has no level 101.');
});
