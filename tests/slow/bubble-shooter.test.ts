import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BEGINNER } from '#shared/games/bubble-shooter/bot/skill';
import { WORLDS } from '#shared/games/bubble-shooter/journey';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import measured from '../../assets/levels/journey/par.json';
import { measure, winsOn } from '../../build/levels/measure';
import { versusWins } from '../shared/games/bubble-shooter/bot/versus-wins';

test("Classic's levels rise in difficulty, and a careful beginner wins within a few tries", () => {
  const levels = levelsOf(readFileSync('assets/levels/classic.txt', 'utf8'));
  const wins = levels.map((level) => winsOn(level, BEGINNER, 100).length);
  console.info(`The beginner clears Classic's levels in ${wins.join(', ')} of 100 games.`);
  expect(wins).toEqual([...new Set(wins)].sort((a, b) => b - a));
  expect(wins.reduce((chance, count) => (chance * count) / 100, 1)).toBeGreaterThan(1 / 4);
});

test.each([
  ['versus-normal', 'versus-easy'],
  ['versus-hard', 'versus-normal'],
])('the bot of %s beats that of %s in most of 100 matches', (stronger, weaker) => {
  const wins = versusWins(stronger, weaker, 100);
  console.info(`${stronger} beats ${weaker} in ${wins} of 100 matches.`);
  expect(wins).toBeGreaterThan(70);
});

test.each(WORLDS)('par.json holds what the bot does today in $title', ({ levels }) => {
  expect(measured).toMatchObject(Object.fromEntries(levels.map(({ name, map }) => [name, measure(map)])));
});
