import { expect } from 'vitest';
import { clickCodec } from '#shared/engine/click';
import { decodeInputs } from '#shared/engine/input-codec';
import { xdotool } from '../../../build/drive/display';
import { seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';

/** Wayland lets no program size another's window. */
const x11Test = test.skipIf(process.env.POPCADE_WESTON === '1');

const sizeOf = ({ page }: ElectronApp) => page.evaluate(() => [innerWidth, innerHeight]);

function callWindow({ electron }: ElectronApp, method: string) {
  return electron.evaluate(({ BrowserWindow }, name) => BrowserWindow.getAllWindows()[0][name](), method);
}

test('the window opens at 800 × 600, takes each field’s size, and saves none of them', async ({ launch }) => {
  const app = await launch();
  await seeHeading(app.page, 'Popcade');
  expect(await sizeOf(app)).toEqual([800, 600]);
  await app.menu('Balloon Pop');
  await expect.poll(() => sizeOf(app)).toEqual([500, 500]);
  for (const [label, size] of [
    ['Waves', [800, 600]],
    ['Balloon Pop', [500, 500]],
    ['Bubble Shooter', [800, 600]],
  ]) {
    await app.menu(label);
    await expect.poll(() => sizeOf(app)).toEqual(size);
  }
  await app.quit();
  expect(await app.saved('window.json')).toBeUndefined();
});

test('the player’s size outlasts a change of game and a restart, until Actual Size', async ({ launch }) => {
  const first = await launch();
  await seeHeading(first.page, 'Popcade');
  const room = await first.room();
  const size = [room.width - 80, room.height - 40];
  await first.resize(...size);
  await first.menu('Balloon Pop');
  await startPlaying(first.page);
  expect(await sizeOf(first)).toEqual(size);
  await first.menu('Waves');
  await first.page.getByText('Wait until the greens touch').waitFor();
  expect(await sizeOf(first)).toEqual(size);

  const app = await first.restart(['--game', 'balloon-pop']);
  await seeHeading(app.page, 'Balloon Pop');
  expect(await sizeOf(app)).toEqual(size);
  await app.menu('Actual Size');
  await expect.poll(() => sizeOf(app)).toEqual([500, 500]);
  await app.menu('Lobby');
  await expect.poll(() => sizeOf(app)).toEqual([800, 600]);
  await app.quit();
  expect(await app.saved('window.json')).toEqual({ version: 2, maximized: false, fullScreen: false });
});

x11Test('the window shrinks to 500 × 500 at most', async ({ launchWithRealKeys }) => {
  const app = await launchWithRealKeys();
  await seeHeading(app.page, 'Popcade');
  await expect.poll(() => callWindow(app, 'isFocused')).toBe(true);
  await xdotool('getactivewindow', 'windowsize', 200, 200);
  await expect.poll(() => sizeOf(app)).toEqual([500, 500]);
});

test('a size from a larger screen comes back inside this one', async ({ launch }) => {
  const app = await launch({
    saved: { 'window.json': { version: 1, size: { width: 20_000, height: 550 } } },
  });
  await seeHeading(app.page, 'Popcade');
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  const { x, width } = await callWindow(app, 'getContentBounds');
  expect(x).toBeGreaterThanOrEqual(area.x);
  expect(width).toBeLessThanOrEqual(area.width);
  expect(width).toBeGreaterThan(area.width - 50);
  expect((await sizeOf(app))[1]).toBe(550);
});

test('a letterboxed field on a dense screen is sharp, and a click lands where it points', async ({
  launch,
}) => {
  const app = await launch({
    args: ['--game', 'balloon-pop', '--force-device-scale-factor=1.25'],
    // It is cut down to the screen's work area.
    saved: { 'window.json': { version: 1, size: { width: 20_000, height: 520 } } },
  });
  await startPlaying(app.page);
  const [windowWidth, windowHeight] = await sizeOf(app);
  const canvas = app.page.locator('.field canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  expect(width).toBeCloseTo(height);
  expect(x).toBeGreaterThan(100);
  expect(Math.abs(x - (windowWidth - width) / 2) + Math.abs(width - windowHeight)).toBeLessThan(4);
  await expect.poll(() => canvas.evaluate((element) => element.width)).toBe(Math.round(width * 1.25));

  await app.page.mouse.click(x + width * 0.2, y + height * 0.8);
  const inputs = async () =>
    decodeInputs(clickCodec, (await app.household()).runs[0]?.recording.inputs ?? '');
  await expect
    .poll(inputs)
    .toContainEqual(expect.objectContaining({ input: { type: 'click', x: 100, y: 400 } }));
});

test('losing the focus, going to sleep and waking each pause the game', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'chain-reaction'] });
  await startPlaying(app.page);
  for (const event of ['suspend', 'resume']) {
    await app.electron.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
    await seeHeading(app.page, 'Paused');
    await startPlaying(app.page, 'Resume');
  }
  await expect.poll(() => callWindow(app, 'isFocused')).toBe(true);
  await app.electron.evaluate(({ BrowserWindow }) => void new BrowserWindow());
  await seeHeading(app.page, 'Paused');
});

test('minimising pauses the game, which is still paused when the window comes back', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'chain-reaction'] });
  await startPlaying(app.page);
  await callWindow(app, 'minimize');
  await seeHeading(app.page, 'Paused');
  await callWindow(app, 'restore');
  await expect.poll(() => callWindow(app, 'isMinimized')).toBe(false);
  await startPlaying(app.page, 'Resume');
});
