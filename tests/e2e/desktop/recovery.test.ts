import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { GAMES } from '#shared/catalog';
import { noticesOf, seeHeading, seeTimePass, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';
import { t } from '../../support/text';

/** Chromium itself prints this whenever it fails to open an audio device. */
const NO_AUDIO_DEVICE =
  'The AudioContext encountered an error from the audio device or the WebAudio renderer.';

const logOf = ({ userDataDir }: ElectronApp) => readFileSync(join(userDataDir, 'popcade.log'), 'utf8');

/** How many of the canvas's pixels are brightly coloured, just after a frame was drawn. */
function colourfulPixels({ page }: ElectronApp) {
  return page.locator('.stage canvas').evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(200, 150).getContext('2d');
    copy.drawImage(canvas, 0, 0, 200, 150);
    const { data } = copy.getImageData(0, 0, 200, 150);
    return data.filter(
      (red, at) => at % 4 === 0 && Math.abs(red - data[at + 1]) + Math.abs(red - data[at + 2]) > 100,
    ).length;
  });
}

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

test('a lost WebGL context pauses the game, which is drawn again once it is back', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'bubble-shooter'] });
  await startPlaying(app.page);
  await expect.poll(() => colourfulPixels(app)).toBeGreaterThan(1000);
  const control = await app.page
    .locator('.stage canvas')
    .evaluateHandle((canvas) =>
      (canvas.getContext('webgl2') ?? canvas.getContext('webgl')).getExtension('WEBGL_lose_context'),
    );
  await control.evaluate((extension) => extension.loseContext());
  await seeHeading(app.page, 'Paused');
  await control.evaluate((extension) => extension.restoreContext());
  await startPlaying(app.page, 'Resume');
  await expect.poll(() => colourfulPixels(app)).toBeGreaterThan(1000);
});

test.for([
  ['no GPU and no audio device', ['--disable-gpu', '--fail-audio-stream-creation']],
  ['no WebGL at all', ['--disable-3d-apis']],
])('with %s, every game is drawn and plays', async ([, args], { launch }) => {
  const app = await launch({ args });
  for (const { title } of GAMES.toReversed()) {
    await app.menu(t(title));
    await app.page.getByRole('heading', { name: t(title), level: 1 }).waitFor();
    await startPlaying(app.page);
    await app.page.keyboard.press('Space');
    await expect.poll(() => colourfulPixels(app)).toBeGreaterThan(0);
  }
  await seeTimePass(app.page);
  expect(await noticesOf(app.page)).toEqual([]);
  await app.quit();
  expect(app.errors.splice(0).filter((error) => error !== NO_AUDIO_DEVICE)).toEqual([]);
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
