import { describe, expect, test } from 'vitest';
import { BEGINNER, HARD, NORMAL } from '#shared/games/bubble-shooter/bot/skill';
import { expectFight } from '../support/matches/fight';
import { LARGEST_HANDICAP, measureMatches } from '../support/matches/measure';
import { CHILD, ORDINARY } from '../support/stand-ins';

const MATCHES = 40;

function measure(name: string, pairing) {
  const figures = measureMatches(pairing, MATCHES);
  console.info(name, JSON.stringify(figures));
  return figures;
}

describe.each([0, 1])('with Chains at %i', (chains) => {
  test.each(Object.entries({ child: CHILD, Easy: BEGINNER, Normal: NORMAL, ordinary: ORDINARY, Hard: HARD }))(
    'between two %s bots the median round lasts 60 to 150 s, none over 300 s, and 40% end by an attack',
    (name, skill) => {
      expectFight(measure(`${name}, chains ${chains}`, { skills: [skill, skill], options: { chains } }));
    },
  );
});

test('with the largest handicap the child takes a third of the rounds from the Normal bot', () => {
  const { roundsWon } = measure('handicap', { skills: [CHILD, NORMAL], options: LARGEST_HANDICAP });
  expect(roundsWon).toBeGreaterThanOrEqual(1 / 3);
});

test.each([
  ['Normal', 'Easy', NORMAL, BEGINNER],
  ['Hard', 'Normal', HARD, NORMAL],
])('the %s bot beats the %s one in most matches', (stronger, weaker, ...skills) => {
  expect(measure(`${stronger} against ${weaker}`, { skills }).matchesWon).toBeGreaterThan(0.7);
});
