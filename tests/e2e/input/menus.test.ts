import { expect } from 'vitest';
import { xdotool } from '../../../build/drive/display';
import { button, press } from '../../../build/drive/playing';
import { seeHeading, seeTimePass, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { focused } from '../../support/playing';

async function keys(page, ...names: string[]) {
  for (const name of names) await page.keyboard.press(name);
}

test('opening the native menu with the pointer pauses', async ({ launchWithRealKeys }) => {
  const app = await launchWithRealKeys({ args: ['--game', 'chain-reaction'] });
  await startPlaying(app.page);
  const { x, y } = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getContentBounds(),
  );
  await xdotool('mousemove', x + 15, y - 12, 'click', 1);
  await seeHeading(app.page, 'Paused');
  await xdotool('key', 'Escape');
});

test('the in-page menu pauses, and gives the keys back after Esc or a pick', async ({ launchInBrowser }) => {
  const app = await launchInBrowser({ args: ['--game', 'balloon-pop'] });
  const { page } = app;
  await startPlaying(page);
  await press(page, 'Game');
  await seeHeading(page, 'Paused');
  expect([await focused(page), await page.locator('.page-menu-list').count()]).toEqual(['Game', 1]);
  await keys(page, 'Escape');
  expect(await focused(page)).toBe('Resume');
  await keys(page, 'KeyP');
  await seeTimePass(page);
  await app.menu('Mute');
  await keys(page, 'Space');
  await button(page, 'Pause').waitFor();

  await app.menu('Level Editor');
  await page.getByLabel('Row 1, cell 1: Empty').click();
  await press(page, 'View');
  await keys(page, 'Escape', 'ControlOrMeta+z');
  await page.getByLabel('Row 1, cell 1: Empty').waitFor();
});

test('the keyboard reaches the in-page menu from a card, and walks it with all four arrows', async ({
  launchInBrowser,
}) => {
  const { page } = await launchInBrowser({ args: ['--game', 'balloon-pop', '--level', '2'] });
  await button(page, 'Play').waitFor();
  await keys(page, 'Shift+Tab');
  expect(await focused(page)).toBe('Help');
  await keys(page, 'ArrowRight', 'ArrowDown', 'ArrowDown');
  expect(await focused(page)).toBe('Open…');
  await keys(page, 'ArrowLeft', 'ArrowUp');
  expect(await focused(page)).toBe('About Popcade');
  await keys(page, 'Enter');
  await seeHeading(page, 'About Popcade');
  expect(await focused(page)).toBe('Close');
});

test('a browser keeps its own shortcuts', async ({ launchInBrowser }) => {
  const app = await launchInBrowser({ args: ['--game', 'balloon-pop'] });
  const { page } = app;
  await startPlaying(page);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', ({ defaultPrevented, code, key }) => {
      if (defaultPrevented && key !== 'Shift') window.taken.push(code);
    });
  });
  await keys(
    page,
    ...['r', 'l', 'o', 'e', '1', '0', 'Shift+H', 'Shift+M'].map((key) => `ControlOrMeta+${key}`),
    'F11',
    'F1',
  );
  expect(await page.evaluate(() => window.taken)).toEqual(['F1']);
  await seeHeading(page, 'How to Play');
});
