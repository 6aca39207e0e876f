import { expect, test } from 'vitest';
import { HARD } from '#shared/games/bubble-shooter/bot/skill';
import { RIVAL_IDS, RIVAL_SKILLS } from '#shared/games/bubble-shooter/modes/rivals/ladder';
import { expectFight } from '../support/matches/fight';
import { measureMatches } from '../support/matches/measure';
import { CHILD } from '../support/stand-ins';

const MATCHES = 100;

test.each(RIVAL_IDS.slice(1).map((id, index) => [id, RIVAL_IDS[index]]))(
  '%s beats %s in 55 to 90% of matches',
  (upper, lower) => {
    const { matchesWon } = measureMatches({ skills: [RIVAL_SKILLS[upper], RIVAL_SKILLS[lower]] }, MATCHES);
    console.info(`${upper} beats ${lower}: ${matchesWon}`);
    expect(matchesWon).toBeGreaterThanOrEqual(0.55);
    expect(matchesWon).toBeLessThanOrEqual(0.9);
  },
);

test.each(RIVAL_IDS)('against itself, %s has rounds that are a fight too', (id) => {
  const figures = measureMatches({ skills: [RIVAL_SKILLS[id], RIVAL_SKILLS[id]] }, MATCHES / 4);
  console.info(id, JSON.stringify(figures));
  expectFight(figures);
});

test('the child beats the first rival in most matches', () => {
  const { matchesWon } = measureMatches({ skills: [CHILD, RIVAL_SKILLS.fizz] }, MATCHES);
  console.info(`The child beats fizz: ${matchesWon}`);
  expect(matchesWon).toBeGreaterThan(0.5);
});

test('the last rival plays as the Hard bot does', () => {
  expect(RIVAL_SKILLS.ace).toEqual(HARD);
});
