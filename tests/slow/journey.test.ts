import { expect, test } from 'vitest';
import { WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { followHints, tryLevel } from '../../build/journey/play';
import { travel } from '../support/journey';
import { oneTo } from '../support/runs';
import { CHILD, ORDINARY } from '../support/stand-ins';

/** The child aims up to three times, which is all that the shot timer leaves it. */
const RETAKES = 2;

test.each([
  ['the ordinary bot opens the last world', { skill: ORDINARY, goal: 10 }, 5],
  ['the child, with the full guide, opens the third', { skill: CHILD, retakes: RETAKES, goal: 3 }, 10],
])('%s', (name, traveller, seeds) => {
  const journeys = oneTo(seeds).map((seed) => travel(traveller, seed));
  console.info(name, JSON.stringify(journeys));
  expect(journeys.filter(({ hasArrived }) => !hasArrived)).toEqual([]);
});

test('following the hints clears every level', () => {
  const stars = WORLDS.flatMap(({ levels }) => levels).map((level) => tryLevel(level, followHints).stars);
  console.info(
    'Levels by the stars that the hints earn',
    [0, 1, 2, 3].map((count) => stars.filter((each) => each === count).length),
  );
  expect(stars).not.toContain(0);
});
