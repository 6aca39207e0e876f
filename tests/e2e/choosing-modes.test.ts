// The ways from the lobby into each mode, by its cards and the welcome card's pictures.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { levelsClearedBy } from '#shared/saved/progress';
import { keptBefore, playBotRun } from '../../build/drive/bot-runs';
import { test } from '../support/e2e';
import { entry, player } from '../support/entries';
import { plugGamepad } from '../support/gamepad';
import { focused, freeze, heading, hud, press } from '../support/playing';

const game = 'bubble-shooter';

/** Zoë has a best in Classic, two levels of Journey and a kept run of Endless. Tom has nothing. */
const SAVED = {
  'players.json': { version: 2, players: [player('Zoë', { id: 'first' }), player('Tom')] },
  'highscores.json': { version: 2, entries: [entry(36, { game })] },
  'progress.json': {
    version: 2,
    tallies: [],
    levels: [1, 2].flatMap((level) =>
      levelsClearedBy(entry(level, { game, mode: 'journey', level, stars: 2 })),
    ),
  },
  'runs.json': keptBefore(playBotRun({ game, seed: 1, choices: { mode: 'endless' } }, 3), 360),
};

const cardOf = (page: Page) => page.getByRole('article', { name: 'Bubble Shooter' });

/** The names of the card's buttons, as a screen reader has them. */
async function offered(page: Page) {
  return [...(await cardOf(page).ariaSnapshot()).matchAll(/button "(.*?)"/g)].map(([, name]) => name);
}

const chosen = (page: Page) => page.locator('.welcome').getByRole('button', { pressed: true });

test('a card tells how far the player is in each mode, and follows a change of player', async ({
  launch,
}) => {
  const app = await launch({ saved: SAVED });
  expect(await offered(app.page)).toEqual([
    'Classic Best 3,600 points',
    'Journey 2 / 110 levels cleared with 4 stars',
    'Endless No best yet',
    'Versus 1 or 2 players',
    'Rivals 12 levels',
    'Together 1 or 2 players',
    'Zen',
    'Continue Endless 0:03 in Bubble Shooter',
    'Daily challenge',
  ]);
  await app.menu('Tom');
  await expect
    .poll(() => offered(app.page))
    .toEqual([
      'Classic No best yet',
      'Journey 110 levels',
      'Endless No best yet',
      'Versus 1 or 2 players',
      'Rivals 12 levels',
      'Together 1 or 2 players',
      'Zen',
      'Play Bubble Shooter',
      'Daily challenge',
    ]);
});

test('Classic is two presses from the lobby while a run of another mode is kept', async ({ launch }) => {
  const { page } = await launch({ saved: SAVED });
  await cardOf(page).getByRole('button', { name: 'Classic' }).click();
  await page.locator('.welcome').waitFor();
  expect(await focused(page)).toBe('Play');
  await page.keyboard.press('Enter');
  await page.locator('.playing .field canvas').waitFor();
  expect(await hud(page)).toMatch(/^Level 1 of 3 /);
});

test('the mode of a kept run opens on Continue, and a click on the picture continues too', async ({
  launch,
}) => {
  const { page } = await launch({ saved: SAVED });
  await cardOf(page)
    .getByRole('button', { name: /^Endless/ })
    .click();
  await page.locator('.welcome').waitFor();
  expect(await focused(page)).toBe('Continue Endless, 0:03');
  await press(page, 'Lobby');
  const { x, y, width, height } = await cardOf(page).locator('.still').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2, { delay: 200 });
  await heading(page, 'Paused').waitFor();
});

test('a double click in the lobby presses nothing on the welcome card', async ({ launch }) => {
  const { page } = await launch();
  await press(page, 'Play Chain Reaction');
  const { x, y, height } = await page
    .locator('.welcome')
    .getByRole('button', { name: /^Puzzles/ })
    .boundingBox();
  await press(page, 'Lobby');
  // Both halves land where the welcome card offers Puzzles, which is on Chain Reaction's picture.
  await page.mouse.move(x + 40, y + height - 20);
  await page.mouse.down();
  await page.mouse.up();
  await page.locator('.welcome').waitFor();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await press(page, 'Highscores');
  await heading(page, 'Highscores').waitFor();
  expect(await page.locator('.welcome .lesson').textContent()).toContain('You have one click.');
});

test('each picture tells of its mode, and Versus then offers its opponents and keeps the choice', async ({
  launchInBrowser,
}) => {
  const { page } = await launchInBrowser({ context: { hasTouch: true } });
  const tap = (name: string) => page.getByRole('button', { name, exact: true }).tap();
  await tap('Play Bubble Shooter');
  await expect.poll(() => chosen(page).allInnerTexts()).toEqual(['Classic\nClear three boards in a row.']);
  expect(await page.getByRole('group', { name: 'Opponent' }).count()).toBe(0);
  for (const name of ['Versus', 'Two Players', 'Versus']) await tap(name);
  expect(await chosen(page).allInnerTexts()).toEqual(['Versus\nTake on a bot or a friend.', 'Two Players']);
  await tap('Play');
  await page.getByRole('button', { name: 'Take both seats' }).waitFor();
});

test('a gamepad alone goes from the lobby to a mode, and changes it by picture', async ({ launch }) => {
  const { page } = await launch({ saved: { 'settings.json': { version: 1, motion: 'reduced' } } });
  await heading(page, 'Popcade').waitFor();
  await freeze(page);
  const pad = await plugGamepad(page);
  await pad.press('right', 'right', 'up', 'up', 'right', 'up', 'A');
  await page.getByRole('button', { name: 'Versus', pressed: true }).waitFor();
  await pad.press('up', 'up', 'left', 'left', 'left', 'right', 'A');
  await page.getByRole('button', { name: 'Journey', pressed: true }).waitFor();
});
