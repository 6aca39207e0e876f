import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { noticesOf, seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';

const logOf = ({ userDataDir }: ElectronApp) => readFileSync(join(userDataDir, 'popcade.log'), 'utf8');

test('a crashed page comes back to the lobby with a message, and its run can be continued', async ({
  launch,
}) => {
  const app = await launch({ args: ['--game', 'balloon-pop'] });
  await startPlaying(app.page);
  await expect.poll(async () => (await app.household()).runs).toHaveLength(1);
  // Playwright cannot use a page again once it has crashed.
  const text = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows();
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await loaded;
    while (!(await webContents.executeJavaScript('!!document.querySelector("[role=alert] p")')));
    return webContents.executeJavaScript('document.body.innerText');
  });
  expect(text).toContain('Popcade crashed and has started again; your highscores are safe.');
  expect(text).toContain('Continue');
  expect(logOf(app)).toContain('The page stopped: ');
});

test('an unexpected error pauses, shows a message, and is in the log that Help opens', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'chain-reaction'] });
  await startPlaying(app.page);
  await app.page.evaluate(() => void Promise.reject(new Error('A fault in the page')));
  await seeHeading(app.page, 'Paused');
  await app.electron.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('A fault in the main process');
      }),
  );
  await expect
    .poll(() => noticesOf(app.page))
    .toEqual([
      'Something went wrong. The cause is “A fault in the page”.',
      'Something went wrong; Help ▸ Open Log has the details.',
    ]);
  expect(app.errors.splice(0)).toEqual([expect.stringContaining('A fault in the page')]);

  const opened = await app.electron.evaluate(
    ({ Menu, shell }) =>
      new Promise((resolve) => {
        shell.openPath = async (path) => resolve(path);
        Menu.getApplicationMenu().getMenuItemById('open-log').click();
      }),
  );
  expect(readFileSync(opened, 'utf8')).toMatch(/A fault in the page[^]*A fault in the main process/);
});
