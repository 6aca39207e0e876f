import { expect } from 'vitest';
import { xdotool } from '../../../build/drive/display';
import { button, freeze, press } from '../../../build/drive/playing';
import type { App } from '../../support/app';
import { seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import { focused, pass, startFrozen } from '../../support/playing';

/** With a menu bar, the page would be lower than the screen. */
const fillsScreen = ({ page }: App) =>
  page.evaluate(() => innerWidth === screen.width && innerHeight === screen.height);

const sizeOf = ({ page }: App) => page.evaluate(() => [innerWidth, innerHeight]);

test('full screen has no menu bar, keeps every shortcut, and outlasts a restart', async ({
  launchWithRealKeys,
}) => {
  const first = await launchWithRealKeys();
  await seeHeading(first.page, 'Popcade');
  await first.pressReal('F11');
  await expect.poll(() => fillsScreen(first)).toBe(true);

  // A new player builds the menu anew.
  const app = await first.restart(['--player', 'Zoë']);
  await app.page.getByRole('button', { name: /^Playing as Zoë/ }).waitFor();
  await button(app.page, 'Leave full screen').waitFor();
  await expect.poll(() => fillsScreen(app)).toBe(true);
  await app.pressReal('ctrl+1');
  await app.page.getByRole('heading', { name: 'Balloon Pop', level: 1 }).waitFor();
  await app.pressReal('ctrl+shift+l');
  await seeHeading(app.page, 'Jump to Level');
  expect(await fillsScreen(app)).toBe(true);

  await app.pressReal('F11');
  await expect.poll(() => sizeOf(app)).toEqual([500, 500]);
  const hasMenuBar = ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isMenuBarVisible();
  expect(await app.electron.evaluate(hasMenuBar)).toBe(true);
  const last = await app.restart();
  await seeHeading(last.page, 'Popcade');
  expect(await sizeOf(last)).toEqual([800, 600]);
});

// Under Weston nobody knows where the window is.
test.skipIf(process.env.POPCADE_WESTON === '1')(
  'a double click on Full screen presses nothing that then comes under the pointer',
  async ({ launchWithRealKeys }) => {
    const app = await launchWithRealKeys();
    const { page } = app;
    await seeHeading(page, 'Popcade');
    await freeze(page);
    const box = await button(page, 'Full screen').boundingBox();
    const { x, y } = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].getContentBounds(),
    );
    await page.evaluate(() => {
      window.clicks = { made: 0, passed: 0 };
      addEventListener('pointerup', () => window.clicks.made++, { capture: true });
      addEventListener('click', () => window.clicks.passed++);
    });
    await xdotool('mousemove', Math.round(x + box.x + 10), Math.round(y + box.y + 10), 'click', 1);
    await expect.poll(() => fillsScreen(app)).toBe(true);
    await xdotool('click', 1);
    await expect.poll(() => page.evaluate(() => window.clicks.made)).toBe(2);
    expect(await page.evaluate(() => window.clicks.passed)).toBe(1);
  },
);

test('a gamepad alone switches full screen, and quits', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await seeHeading(page, 'Popcade');
  await freeze(page);
  const pad = await plugGamepad(page);
  async function walkTo(name: string) {
    for (let steps = 0; steps < 4 && (await focused(page)) !== name; steps++) await pad.press('right');
    expect(await focused(page)).toBe(name);
  }
  await pad.press('right', 'right', 'up', 'up', 'up', 'up', 'up');
  await walkTo('Full screen');
  await pad.press('A');
  await button(page, 'Leave full screen').waitFor();
  await expect.poll(() => page.evaluate(() => innerWidth === screen.width)).toBe(true);
  await walkTo('Quit');
  await pad.press('A');
  await seeHeading(page, 'Quit Popcade?');
  await walkTo('Quit');
  // The page goes while the button is still down.
  await pad.press('A').catch(() => undefined);
  expect(await app.ended).toBe(0);
  expect(await app.saved('window.json')).toMatchObject({ fullScreen: true });
});

test('a browser has full screen in Settings, and no Quit', async ({ launchInBrowser }) => {
  const { page } = await launchInBrowser();
  await button(page, 'Full screen').waitFor();
  expect(await button(page, 'Quit').count()).toBe(0);
  await press(page, 'Settings');
  await page.getByRole('switch', { name: 'Full screen' }).click();
  await page.getByRole('switch', { name: 'Full screen', checked: true }).waitFor();
  expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});

test('a resting pointer is hidden while keys or a gamepad play, until it moves', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const pointer = () => page.locator('.field').evaluate((field) => getComputedStyle(field).cursor);
  await startFrozen(app, 'Chain Reaction');
  await startPlaying(page);
  await pass(page, 2);
  expect(await pointer()).toBe('crosshair');
  await page.keyboard.press('ArrowLeft');
  expect(await pointer()).toBe('none');
  await page.mouse.move(100, 100);
  expect(await pointer()).toBe('crosshair');
  await (await plugGamepad(page)).press('left');
  await pass(page, 2);
  expect(await pointer()).toBe('none');
});
