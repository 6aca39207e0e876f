import { expect } from 'vitest';
import { toSeconds } from '#shared/engine/time';
import { LEVEL_IDS, puzzleOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import type { App } from '../../support/app';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import {
  card,
  expectEntries,
  focused,
  freeze,
  heading,
  hud,
  makeMove,
  pass,
  passToCard,
  press,
  stateOf,
  waitForCanvas,
} from '../../support/playing';
import { clearedPuzzles } from '../../support/puzzles';

const CORNER = { type: 'click', x: 5, y: 300 } as const;

/** Opens the map, and the briefing of the level that it suggests. */
async function openBriefing({ page, menu }: App) {
  await menu('Puzzles');
  await press(page, 'Play');
  await page.locator('.map-stop:focus').waitFor();
  await freeze(page);
  await page.keyboard.press('Enter');
  await waitForCanvas(page);
}

async function playSolution({ page }: App, level: number) {
  const [{ tick, x, y }] = puzzleOf(level).solution;
  await pass(page, toSeconds(tick));
  await makeMove(page, { type: 'click', x, y });
}

test('a puzzle is retried at one press on any device, hints after three failures, and keeps its stars', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await openBriefing(app);
  expect(await card(page)).toMatch(/^Level 1 In Between · 1 click .*All 49 Read the pattern/);
  await page.keyboard.press('Enter');

  await makeMove(page, CORNER);
  await pass(page, 2);
  expect(await hud(page)).toMatch(/26 balls short Click to try again 0 \/ 26 49 balls/);
  expect(await page.getByRole('dialog').count()).toBe(0);
  await makeMove(page, CORNER);
  await pass(page, 0.5);
  expect(await hud(page)).toContain('1 click left');

  const pad = await plugGamepad(page);
  for (const retry of [() => page.keyboard.press('KeyR'), () => pad.press('Y')]) {
    expect(await hud(page)).not.toContain('Hint');
    await makeMove(page, CORNER);
    await pass(page, 0.5);
    await retry();
    await pass(page, 0.5);
  }
  await page.getByRole('button', { name: /^Hint/ }).click();
  expect(await stateOf(app)).toMatchObject({ failures: 3, isHintShown: true, marks: [{ x: 5, y: 300 }] });

  await page.getByRole('button', { name: /^Retry/ }).click();
  await playSolution(app, 1);
  await passToCard(page, 'Level completed');
  expect(await card(page)).toContain('Exploded 49 / 49 Tries 4');
  await expectEntries(app, [{ mode: 'puzzles', level: 1, stars: 3 }]);
  expect((await app.household()).levels).toMatchObject([{ level: LEVEL_IDS[0], stars: 3 }]);

  await page.keyboard.press('KeyR');
  await page.locator('.playing').waitFor();
  await waitForCanvas(page);
  const [{ x, y }] = puzzleOf(1).solution;
  expect((await stateOf(app)).marks).toMatchObject([{ x, y }]);

  // A retry in mid-chain, with the goal met, counts the win and goes straight on.
  await playSolution(app, 1);
  await pass(page, 2);
  await page.keyboard.press('KeyR');
  await pass(page, 0.1);
  await expectEntries(app, [{ stars: 3 }, { stars: 3 }]);
  await page.locator('.playing .clicks-left').waitFor();
  await waitForCanvas(page);
  await playSolution(app, 1);
  await passToCard(page, 'Level completed');
  await page.keyboard.press('Enter');
  await heading(page, 'Level 2').waitFor();
});

test('the last card of a world leads to the map while the next world is shut', async ({ launch }) => {
  const app = await launch({ saved: clearedPuzzles(7, 1) });
  const { page } = app;
  await openBriefing(app);
  await page.keyboard.press('Enter');
  await playSolution(app, 8);
  await passToCard(page, 'Level completed');
  expect(await card(page)).toContain('6 more stars open The Boiler Room.');
  expect(await focused(page)).toBe('Earn more stars');
  await page.keyboard.press('Enter');
  await page.locator('.map-stop:focus').waitFor();
  expect(await focused(page)).toBe('Level 1, In Between, 1 star');
});
