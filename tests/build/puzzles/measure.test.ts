import { expect, test } from 'vitest';
import { layOut, parseLevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import { isEveryClickNeeded, isIdeaNeeded } from '../../../build/puzzles/ideas';
import { failedChecks, measure } from '../../../build/puzzles/measure';
import { solve, winningRegion } from '../../../build/puzzles/search';
import { starsFor } from '../../../build/puzzles/tries';
import { ballAt, levelText } from '../../support/puzzles';

const fileOf = (groups, fields) => parseLevelFile(levelText(groups, fields));
const clicksAt = (...xs) => ({
  clicks: xs.length,
  solution: xs.map((x, index) => ({ at: [x, 300], second: index + 1 })),
});
const PAIR = [ballAt('o', 370), ballAt('o', 430)];

test('the search finds the place between two balls, which is all of the winning region', () => {
  const puzzle = layOut(fileOf(PAIR, { goal: 2 }));
  const solution = solve(puzzle);
  expect(starsFor(puzzle, solution)).toBe(3);
  expect(Math.hypot(solution[0].x - 400, solution[0].y - 300)).toBeLessThan(12);
  const cells = winningRegion({ ...puzzle, solution }, 0).map(({ x, y }) => `${x},${y}`);
  expect(cells).toEqual(['387.5,287.5', '387.5,312.5', '412.5,287.5', '412.5,312.5']);
});

test('a big ball is needed only if a plain one would not do', () => {
  const needed = (gap) => {
    const row = { type: 'row', balls: 'oBo', from: [400 - gap, 300], to: [400 + gap, 300] };
    return isIdeaNeeded(fileOf([row], { idea: 'big', goal: 3, ...clicksAt(400) }));
  };
  expect([needed(40), needed(85)]).toEqual([false, true]);
});

test('timing and order are not needed among balls at rest, nor a second click where one wins', () => {
  expect(isIdeaNeeded(fileOf(PAIR, { idea: 'timing', ...clicksAt(400) }))).toBe(false);
  expect(isIdeaNeeded(fileOf(PAIR, { idea: 'order', ...clicksAt(370, 430) }))).toBe(false);
  expect(isEveryClickNeeded(layOut(fileOf(PAIR, { goal: 2, ...clicksAt(370, 430) })))).toBe(false);
});

test('a level that the middle wins passes in the first world only', () => {
  const figures = measure(fileOf(PAIR, { goal: 2, ...clicksAt(400) }));
  expect([failedChecks(8, figures), failedChecks(9, figures)]).toEqual([
    [],
    ['the middle or a corner wins at once'],
  ]);
});

test('what random clicks may win falls from world to world, and the hand has its floors', () => {
  const good = { wins: 0.6, perfect: 0.25, randomWins: 0, needsIdea: true, needsEveryClick: true };
  const failing = (changes) =>
    [8, 9, 24, 25, 40].filter((level) => failedChecks(level, { ...good, ...changes }).length > 0);
  expect([0.03, 0.1, 0.35, 0.36].map((randomWins) => failing({ randomWins }).length)).toEqual([0, 2, 4, 5]);
  expect([{ wins: 0.59 }, { perfect: 0.24 }].map((changes) => failing(changes).length)).toEqual([5, 5]);
});
