import { expect } from 'vitest';
import { LAUNCHER_Y } from '#shared/games/bubble-shooter/board/board';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import {
  card,
  expectEntries,
  focused,
  freeze,
  heading,
  hud,
  pass,
  passToCard,
  passUntil,
  placeInWindow,
  press,
  startFrozen,
  stateOf,
  textOf,
  waitForCanvas,
} from '../../support/playing';

/** Steers the crosshair in taps of 12 pixels, from the middle of Chain Reaction's field onto a ball. */
function tapsToBall({ attempt }) {
  const [ball] = attempt.balls.toSorted(
    (a, b) => Math.hypot(a.x - 400, a.y - 300) - Math.hypot(b.x - 400, b.y - 300),
  );
  const taps = (distance, less, more) =>
    Array(Math.abs(Math.round(distance / 12))).fill(distance < 0 ? less : more);
  return [...taps(ball.x - 400, 'ArrowLeft', 'ArrowRight'), ...taps(ball.y - 300, 'ArrowUp', 'ArrowDown')];
}

test('the keyboard alone goes from the lobby through a game to a named highscore', async ({ launch }) => {
  const app = await launch({ saved: { 'settings.json': { version: 1, motion: 'reduced' } } });
  const { page } = app;
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await heading(page, 'Popcade').waitFor();
  await keys('ArrowRight', 'Enter');
  await page.locator('.welcome').waitFor();
  expect(await textOf(page, '.hints')).toBe('← → ↑ ↓ aim Space pop');
  await freeze(page);
  await keys('Enter');
  await waitForCanvas(page);
  await keys('Enter');
  await keys(...tapsToBall(await stateOf(app)), 'Space');
  await passToCard(page, 'Level completed');
  await keys('Space', 'Space');

  while ((await heading(page, 'Level failed').count()) === 0) {
    await keys('Space');
    await pass(page, 0.5);
  }
  await pass(page, 0.5);
  await keys('ArrowRight', 'Enter');
  await passToCard(page, 'Game over');
  await keys('Shift+Tab', 'Shift+Tab', 'K', 'i', 'm', 'Enter');
  await expectEntries(app, [{ game: 'chain-reaction', name: 'Kim' }]);
  await keys('ArrowDown', 'Enter');
  expect(await textOf(page, '.score-table tbody')).toContain('Kim New');
});

test('a gamepad alone goes from the lobby through a game to a named highscore', async ({ launch }) => {
  const app = await launch({ saved: { 'settings.json': { version: 1, motion: 'reduced' } } });
  const { page } = app;
  await heading(page, 'Popcade').waitFor();
  await freeze(page);
  const pad = await plugGamepad(page);
  await pad.press('right', 'right', 'A');
  await page.locator('.welcome').waitFor();
  expect(await textOf(page, '.hints')).toBe('Stick aim A fire X swap');
  await pad.press('A');
  await waitForCanvas(page);

  await pad.lean(0.6, 0);
  await pass(page, 0.5);
  await pad.lean(0, 0);
  await pad.press('Start');
  await heading(page, 'Paused').waitFor();
  await pad.press('A');
  expect((await stateOf(app)).sides[0]).toMatchObject({ shots: 0, aim: expect.toSatisfy((aim) => aim > 50) });
  while ((await heading(page, 'Game over').count()) === 0) {
    await pad.press('A');
    await pass(page, 0.2);
  }
  await pass(page, 0.5);

  await pad.press('up');
  expect(await focused(page)).toBe('On-screen keyboard');
  await pad.press('A', 'right', 'A', 'left', 'A', 'B');
  await expectEntries(app, [{ game: 'bubble-shooter', name: 'BA' }]);
  expect(await focused(page)).toBe('On-screen keyboard');
});

test('unplugging a gamepad pauses; a late push does not stray on the result card, whose text follows the device', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  await (await plugGamepad(page)).unplug();
  await heading(page, 'Paused').waitFor();
  const pad = await plugGamepad(page);
  await pad.press('A');
  await passUntil(page, 'GAME OVER!');
  await pad.press('down');
  await pass(page, 0.5);
  expect(await focused(page)).toBe('Restart');
  expect(await card(page)).toContain('Press A to Restart');
});

test('touch aims by dragging and fires on release, and a tap on the next bubble swaps', async ({
  launchInBrowser,
}) => {
  const app = await launchInBrowser({ context: { hasTouch: true } });
  const { page } = app;
  await startFrozen(app, 'Bubble Shooter');
  const screen = await page.context().newCDPSession(page);
  async function touch(type: string, place?: { x: number; y: number }) {
    const [x, y] = place ? await placeInWindow(page, place) : [];
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints: place ? [{ x, y }] : [] });
    await pass(page, 0.5);
  }
  const [start] = (await stateOf(app)).sides;
  await touch('touchStart', { x: 316, y: 544 });
  await touch('touchEnd');
  await touch('touchStart', { x: 300, y: 300 });
  await touch('touchMove', { x: 500, y: LAUNCHER_Y - 100 });
  expect(await hud(page)).toContain('Drop in 10 shots');
  await touch('touchEnd');
  await pass(page, 1);
  expect((await stateOf(app)).sides[0]).toMatchObject({
    shots: 1,
    loaded: start.loaded,
    aim: expect.closeTo(450, -1),
  });
});

test('a remapped key works, is named in the hints and lasts; a conflict is explained; a reset undoes it', async ({
  launch,
}) => {
  const first = await launch();
  await first.menu('Settings');
  await press(first.page, 'Pop, or fire key: Space');
  await first.page.keyboard.press('KeyP');
  expect(await textOf(first.page, '.notices p')).toBe('P was in use for “Pause”, which now has Space.');

  const app = await first.restart();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  await page.keyboard.press('Space');
  expect(await card(page)).toMatch(/^Paused .* P pop/);
  await page.keyboard.press('KeyP');
  await passToCard(page, 'GAME OVER!');
  expect(await card(page)).toContain('Press P to Restart');
  await app.menu('Settings');
  await press(page, 'Reset keys and buttons');
  await page.keyboard.press('Escape');
  expect(await card(page)).toContain('Press Space to Restart');
});

test('the focus stays inside a dialog, and returns after it', async ({ launch }) => {
  const { page } = await launch();
  await page.getByRole('button', { name: 'Highscores' }).focus();
  await page.keyboard.press('Enter');
  await heading(page, 'Highscores').waitFor();
  for (const key of [...Array(12).fill('Tab'), ...Array(14).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    expect(await page.evaluate(() => Boolean(document.activeElement.closest('[role=dialog]')))).toBe(true);
  }
  await page.keyboard.press('Escape');
  expect(await focused(page)).toBe('Highscores');
});

test('a slower pace applies in mid-run, and the run then ranks in the assisted table', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  await pass(page, 10);
  await press(page, 'Pause');
  await press(page, 'Settings');
  await page.getByLabel('Game speed').fill('50');
  await press(page, 'Close');
  await press(page, 'Resume');
  await pass(page, 2);
  expect(await hud(page)).toMatch(/^Time 1(0\.9|1\.0)\d .*Assisted$/);
  await passToCard(page, 'GAME OVER!');
  expect(await card(page)).toContain('Rank 1 (assisted)');
  await expectEntries(app, [{ assisted: true }]);
});

test('an assist that is turned off before the first tick leaves the run unassisted', async ({ launch }) => {
  const app = await launch({ saved: { 'settings.json': { version: 1, speed: 50 } } });
  const { page } = app;
  await startFrozen(app, 'Chain Reaction');
  await app.menu('Settings');
  await page.getByLabel('Game speed').fill('100');
  await press(page, 'Close');
  await press(page, 'Play');
  await pass(page, 0.5);
  await app.menu('Lobby');
  await page.getByRole('button', { name: 'Continue' }).click();
  await heading(page, 'Paused').waitFor();
  expect(await hud(page)).not.toContain('Assisted');
});
