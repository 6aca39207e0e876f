import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { keptBefore, playBotRun } from '../../../build/drive/bot-runs';
import type { App } from '../../support/app';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import {
  card,
  continueFrozen,
  focused,
  freeze,
  heading,
  hud,
  pass,
  passToCard,
  placeInWindow,
  press,
  stateOf,
  textOf,
  waitForCanvas,
} from '../../support/playing';

const player = (id: string, name: string, face: string) => ({ id, name, face, isRemoved: false, changed: 1 });
const PLAYERS = {
  'players.json': { version: 2, players: [player('first', 'Ann', 'cat'), player('ben', 'Ben', 'cap')] },
};

async function openLineUp({ page, menu }: App, label: string) {
  await menu(label);
  await press(page, 'Play');
  await page.locator('.line-up').waitFor();
  await freeze(page);
}

/** Fires straight up with one key until a card comes. */
async function fireUntil(page: Page, key: string, name: string | RegExp) {
  while ((await page.locator('.playing').count()) > 0) {
    await page.keyboard.press(key);
    await pass(page, 0.5);
  }
  await passToCard(page, name);
}

test('two take their seats by keys and a gamepad, play a match by their own bindings, and have a rematch', async ({
  launch,
}) => {
  const bensKeys = {
    player: 'ben',
    name: 'keys',
    value: { left: 'KeyA', fire: 'KeyM', left2: 'KeyJ' },
    changed: 1,
  };
  const app = await launch({ saved: { ...PLAYERS, 'settings.json': { version: 2, settings: [bensKeys] } } });
  const { page } = app;
  await openLineUp(app, 'Two Players');
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('Take both seats');
  for (const key of ['KeyW', 'KeyM']) await page.keyboard.press(key);
  expect(await textOf(page, '.line-up .caution')).toBe(
    'Ann and Ben both use A. So Ben plays with ↑ ← ↓ → this time.',
  );

  const seat = (name: string) => page.getByRole('region', { name });
  await seat('Left player').getByRole('button', { name: 'Keys · Change' }).click();
  const [lost, pad] = [await plugGamepad(page), await plugGamepad(page)];
  await lost.press('A');
  await lost.unplug();
  await page.locator('.free-seat').waitFor();
  await pad.press('B');
  expect(await seat('Left player').textContent()).toContain('Gamepad 2');
  expect(await textOf(page, '.line-up .caution')).toBe('');
  for (let row = 0; row < 4; row++)
    await seat('Right player').getByRole('button', { name: 'Starting rows: next' }).dispatchEvent('click');
  await pad.press('A');
  await waitForCanvas(page);
  await pass(page, 0.5);
  expect(await hud(page)).toBe('Ann Score 0 Ben Score 0 Round 1 3 2:00');

  await pass(page, 3);
  await pad.press('A');
  await page.keyboard.press('KeyA');
  await pass(page, 0.6);
  expect((await stateOf(app)).sides).toMatchObject([
    { aim: 0, shots: 1 },
    { aim: -8, shots: 0 },
  ]);

  // Either may win a round: a blind shot can send an attack.
  for (;;) {
    await fireUntil(page, 'KeyM', /^(Round \d|You win!)$/);
    if ((await card(page)).startsWith('You win!')) break;
    await pad.press('A');
    await page.locator('.playing').waitFor();
  }
  expect(await card(page)).toMatch(
    /Ann wins the match\. Ann 2 Ben [01] Matches won: Ann 1 – 0 Ben|Ben wins the match\. Ann [01] Ben 2 Matches won: Ann 0 – 1 Ben/,
  );
  await pad.press('A');
  await page.locator('.playing').waitFor();
  await waitForCanvas(page);
  expect((await stateOf(app)).mode.contestants).toMatchObject([
    { handicap: { rows: 3 } },
    { handicap: { rows: 7 } },
  ]);
});

test('in a browser two fingers play Together, and the table has both names', async ({ launchInBrowser }) => {
  const app = await launchInBrowser({ saved: PLAYERS });
  const { page } = app;
  const screen = await page.context().newCDPSession(page);
  async function tap(...places: number[][]) {
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await openLineUp(app, 'Together');
  for (const left of [1, 0]) {
    const { x, y } = await page.locator('.free-seat').first().boundingBox();
    await tap([x + 20, y + 20]);
    await expect.poll(() => page.locator('.free-seat').count()).toBe(left);
  }
  await press(page, 'Play');
  await waitForCanvas(page);
  await tap(await placeInWindow(page, { x: 256, y: 300 }), await placeInWindow(page, { x: 544, y: 300 }));
  await pass(page, 0.6);
  expect((await stateOf(app)).sides).toMatchObject([{ shots: 1 }, { shots: 1 }]);

  await fireUntil(page, 'Space', 'Game over');
  await press(page, 'Highscores');
  expect(await page.locator('.score-table .name').allTextContents()).toEqual([
    expect.stringMatching(/Ann & +Ben/),
  ]);
});

test('a rival has a word before the match and after it, and beating it opens the next rung', async ({
  launch,
}) => {
  const run = playBotRun({ game: 'bubble-shooter', seed: 1, choices: { mode: 'rivals' } }, 1000);
  const app = await launch({ saved: { 'runs.json': keptBefore(run, run.tick - 5) } });
  const { page } = app;
  await continueFrozen(page);
  await passToCard(page, 'You win!');
  expect(await card(page)).toContain('You beat Fizz 2–0 Oops. Oops. And oops again.');
  await page.keyboard.press('Enter');
  await heading(page, 'Plumb').waitFor();
  expect(await card(page)).toContain('There is only one direction, and it is up. Rival 2 of 12.');
  await press(page, 'Map');
  await page.locator('.ladder').waitFor();
  expect(await focused(page)).toMatch(/^Rival 2, not beaten yet: Plumb\./);
  await page.getByRole('button', { name: /^Rival 1, [23] stars: Fizz/ }).waitFor();
  expect(await page.getByRole('button', { name: 'Rival 3, locked: Lefty' }).isDisabled()).toBe(true);
});

test('Zen starts from the lobby at one press, and any key fires', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.locator('.lobby').waitFor();
  await freeze(page);
  await page.locator('.game-card').last().getByRole('button', { name: 'Zen' }).click();
  await waitForCanvas(page);
  for (const key of ['Escape', 'KeyJ', 'F1']) {
    await page.keyboard.press(key);
    await pass(page, 1.2);
  }
  expect(await page.getByRole('dialog').count()).toBe(0);
  expect((await stateOf(app)).sides[0].shots).toBe(3);
});
