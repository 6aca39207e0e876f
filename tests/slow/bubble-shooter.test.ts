import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readWorlds } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import measured from '../../assets/levels/journey/par.json';
import { easierFirst, measure } from '../../build/levels/measure';

test("Classic's levels rise in difficulty, and a careful beginner wins within a few tries", () => {
  const levels = levelsOf(readFileSync('assets/levels/classic.txt', 'utf8'));
  const [first, second, third] = levels.map((level) => measure(level));
  console.info(first, second, third);
  expect(easierFirst(first, second)).toBeLessThan(0);
  expect(easierFirst(second, third)).toBeLessThan(0);
  expect(first.winRate * second.winRate * third.winRate).toBeGreaterThan(1 / 3);
});

test.each(readWorlds())('par.json holds what the bot does today in $title', ({ levels }) => {
  expect(measured).toMatchObject(Object.fromEntries(levels.map(({ name, map }) => [name, measure(map)])));
});
