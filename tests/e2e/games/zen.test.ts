import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { decodeInputs } from '#shared/engine/input-codec';
import { zen } from '#shared/games/balloon-pop/modes/zen/index';
import { xdotool } from '../../../build/drive/display';
import type { App } from '../../support/app';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import { card, freeze, heading, hud, pass, press, waitForCanvas } from '../../support/playing';

// prettier-ignore
const STRAY_KEYS = [
  'Escape', 'p', 'Tab', 'Return', 'space', 'F1', 'F10', 'F11', 'alt', 'Down', 'Return', 'Menu',
  'ctrl+l', 'ctrl+o', 'ctrl+q', 'ctrl+r', 'ctrl+1', 'ctrl+comma', 'ctrl+shift+l',
];

const zenButton = (page: Page) => page.locator('.game-card').first().getByRole('button', { name: 'Zen' });
const windowSize = (page: Page) => page.evaluate(() => [innerWidth, innerHeight]);

async function expectInPlay(page: Page) {
  expect([await page.locator('.stage.playing').count(), await page.getByRole('dialog').count()]).toEqual([
    1, 0,
  ]);
}

/** The inputs of the kept run, once it has been saved. */
async function keptInputs(app: App) {
  await expect.poll(async () => (await app.household()).runs.length).toBe(1);
  const [{ recording }] = (await app.household()).runs;
  return decodeInputs(zen.rules.codec, recording.inputs).map(({ input }) => input);
}

test('no real key or click leaves Zen or opens anything, but holding Esc does', async ({
  launchWithRealKeys,
}) => {
  const app = await launchWithRealKeys();
  const { page, electron } = app;
  const menus = () => electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.length);
  const inWindow = (ask: string) =>
    electron.evaluate(({ BrowserWindow }, ask) => BrowserWindow.getAllWindows()[0][ask](), ask);
  await zenButton(page).waitFor();
  await freeze(page);
  await zenButton(page).dblclick();
  await waitForCanvas(page);
  await expect.poll(menus).toBe(1);

  const { x, y } = await inWindow('getContentBounds');
  await page.evaluate(() => addEventListener('keydown', ({ code }) => (document.title = code)));
  // The menu bar, the pause button, and a right click.
  await xdotool('mousemove', x + 20, y - 12, 'click', 1, 'mousemove', x + 772, y + 28, 'click', 1);
  await xdotool('mousemove', x + 2, y + 598, 'click', 3);
  for (const keys of [...STRAY_KEYS, 'z']) await app.pressReal(keys);
  await expect.poll(() => page.title()).toBe('KeyZ');
  await pass(page, 0.5);
  expect(await hud(page)).toContain('Hold Esc to pause.');
  await inWindow('blur');
  await pass(page, 3);
  await inWindow('focus');
  await expectInPlay(page);
  expect([await windowSize(page), await inWindow('isFullScreen')]).toEqual([[800, 600], false]);

  await expect.poll(() => inWindow('isFocused')).toBe(true);
  await xdotool('keydown', 'Escape');
  await expect.poll(() => page.title()).toBe('Escape');
  await pass(page, 2.3);
  await xdotool('keyup', 'Escape');
  expect(await card(page)).toMatch(/^Paused Mode Zen Resume/);
  await expect.poll(menus).toBe(5);
  const presses = (await keptInputs(app)).filter(({ type }) => type === 'press');
  // A shortcut's Ctrl and Shift are keys too.
  expect(presses).toHaveLength([...STRAY_KEYS, 'z', 'Escape'].join('+').split('+').length);
  expect(await windowSize(page)).toEqual([800, 600]);

  await press(page, 'Resume');
  await expect.poll(menus).toBe(1);
  await xdotool('key', 'alt+F4');
  expect(await app.ended).toBe(0);
  expect((await app.saved('window.json'))?.size).toBeUndefined();
});

test('in a browser, fingers and gamepads play Zen, and each has its way to pause', async ({
  launchInBrowser,
}) => {
  const app = await launchInBrowser();
  const { page } = app;
  await zenButton(page).waitFor();
  await freeze(page);
  await zenButton(page).click();
  await waitForCanvas(page);
  const field = await page.locator('.field').boundingBox();
  const corner = await page.locator('[data-hold-to-pause]').boundingBox();
  const fingers = await page.context().newCDPSession(page);
  const touch = (type, ...places: number[][]) =>
    fingers.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });

  await page.mouse.click(20, 10);
  await page.keyboard.press('F1');
  await touch('touchStart', [300, 200], [300, 400]);
  await touch('touchMove', [500, 200], [500, 400]);
  await touch('touchEnd');
  const pad = await plugGamepad(page);
  const unknown = await plugGamepad(page, { id: 'Odd pad', mapping: '' });
  await pad.press('Start', 'B');
  await unknown.press('A');
  await unknown.unplug();
  await pass(page, 2.5);
  await expectInPlay(page);
  expect(await page.locator('.page-menu-list').count()).toBe(0);

  const waysToPause = [
    () => touch('touchStart', [corner.x + corner.width / 2, corner.y + corner.height / 2]),
    () => pad.hold('Start'),
    // As a screen reader does.
    () => page.getByRole('button', { name: 'Pause' }).dispatchEvent('click'),
  ];
  for (const pause of waysToPause) {
    await pause();
    await pass(page, 2.3);
    if (pause === waysToPause[0]) await touch('touchEnd');
    await heading(page, 'Paused').waitFor();
    expect(await page.locator('.field').boundingBox()).toEqual(field);
    await page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
    await page.locator('[data-hold-to-pause]').waitFor();
  }
  const types = (await keptInputs(app)).map(({ type }) => type);
  expect(types.slice(0, 8).join(' ')).toBe('press click click drag drag press press press');
});
