import { expect, test } from 'vitest';
import { looseCells } from '#shared/games/bubble-shooter/board/grid';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { allMaps, journeyLevel } from '#shared/games/bubble-shooter/modes/journey/levels';
import { levelAfter, WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import solutions from '../../../../../../assets/levels/journey/solutions.json';
import { storedShooter, tryLevel } from '../../../../../../build/journey/play';
import releasedIds from '../../../../../fixtures/levels/journey-ids.json';
import first from '../../../../../fixtures/levels/journey-v1.json';
import second from '../../../../../fixtures/levels/journey-v2.json';
import { oneTo } from '../../../../../support/runs';
import { t } from '../../../../../support/text';
import { rowsOf, startGame } from '../../play';

const MAPS = allMaps();

test('there are ten worlds of ten levels and a finale, each with a name and a shape of its own', () => {
  expect(WORLDS[1].levels).toEqual([11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 102]);
  expect(WORLDS.flatMap(({ levels }) => levels).sort((a, b) => a - b)).toEqual(oneTo(110));
  expect(new Set(MAPS.map(({ name }) => name).filter(Boolean)).size).toBe(110);
  expect(new Set(MAPS.map((map) => rowsOf(map).join().replace(/\d/g, '0'))).size).toBe(110);
  expect([9, 10, 101, 100, 110].map(levelAfter)).toEqual([10, 101, 11, 110, undefined]);
});

// A stored run names its level by number. A change needs new rules that keep the old: see docs/replays.md.
test('by the first rules every released level keeps its number, its cells and its par', () => {
  const started = oneTo(first.length).map((level) => startGame({ mode: 'journey', level, rulesVersion: 1 }));
  expect(started.map(({ mode, sides }) => `${mode.par} ${rowsOf(sides[0].board).join('/')}`)).toEqual(first);
});

test('on every level the stored solution earns three stars, with the par, the shots and the score that it had', () => {
  const played = journey.levelIds.map((id, index) => {
    const { stars, shots, score } = tryLevel(index + 1, storedShooter(solutions[id]));
    const { par } = startGame({ mode: 'journey', level: index + 1 }).mode;
    return { stars, line: `${id} ${par} ${shots.length} ${score}` };
  });
  expect(played.filter(({ stars }) => stars < 3)).toEqual([]);
  expect(played.map(({ line }) => line)).toEqual(second);
});

test('no level has a bubble that hangs on nothing', () => {
  expect(MAPS.filter((map) => looseCells(map).length > 0).map(({ name }) => name)).toEqual([]);
});

test.each([
  ['Wild Meadow', (map) => map.rows.flat().includes('wild')],
  ['The Chimneys', (map) => map.width <= 8],
  ['The Quarry', (map) => map.rows.flat().includes('stone')],
  ['Fireworks', (map) => map.rows.flat().includes('bomb')],
  ['Horizons', (map) => map.width >= 15],
])('every level of %s shows its idea', (title, showsIdea) => {
  const { levels } = WORLDS.find((other) => t(other.title) === title);
  expect(levels.filter((level) => showsIdea(MAPS[level - 1]))).toEqual(levels);
});

test('each level has an id that follows its name, and released ids keep their levels', () => {
  const letters = (text: string) => text.toLowerCase().replace(/\W/g, '');
  expect(journey.levelIds.map(letters)).toEqual(MAPS.map(({ name }) => letters(name)));
  expect(journey.levelIds.slice(0, releasedIds.length)).toEqual([...new Set(releasedIds)]);
});

test('a level beyond the last is refused', () => {
  expect(() => journeyLevel(111)).toThrow('Journey has no level 111.');
});
