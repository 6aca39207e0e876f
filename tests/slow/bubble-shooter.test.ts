import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { createBot } from '#shared/games/bubble-shooter/bot/bot';
import { BEGINNER, STEADY } from '#shared/games/bubble-shooter/bot/skill';
import { printLevel } from '#shared/games/bubble-shooter/levels/print';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import { classic } from '#shared/games/bubble-shooter/modes/classic/index';
import { median } from '../../build/bench/statistics';

const GAMES = 50;

/** The shots of each game that a bot wins on a level, on the seeds from 0. */
function winsOn(level, skill) {
  const rules = { ...classic.rules, createBot: (seed: number) => createBot(0, skill, seed) };
  return Array.from(
    { length: GAMES },
    (_, seed) => playWithBots(rules, newSetup('bubble-shooter', seed, { maps: printLevel(level) })).state,
  )
    .filter(({ won }) => won)
    .map(({ sides }) => sides[0].shots);
}

test("Classic's levels rise in difficulty, and a careful beginner wins within a few tries", () => {
  const levels = levelsOf(readFileSync('assets/levels/classic.txt', 'utf8'));
  const shots = levels.map((level) => median(winsOn(level, STEADY)));
  const winRates = levels.map((level) => winsOn(level, BEGINNER).length / GAMES);
  console.info({ shots, winRates });
  expect(shots).toEqual([...new Set(shots)].sort((a, b) => a - b));
  expect(winRates).toEqual(winRates.toSorted((a, b) => b - a));
  expect(winRates.reduce((all, each) => all * each)).toBeGreaterThan(1 / 3);
});
