import { expect } from 'vitest';
import { GAMES } from '#shared/catalog';
import type { App } from '../../support/app';
import {
  colourfulBlocks,
  noticesOf,
  rendererOf,
  seeTimePass,
  startPlaying,
} from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { t } from '../../support/text';

const NO_WEBGL = ['--disable-gpu', '--disable-software-rasterizer'];

/** Chromium itself prints this whenever it fails to open an audio device. */
const NO_AUDIO_DEVICE =
  'The AudioContext encountered an error from the audio device or the WebAudio renderer.';

async function expectEveryGameDrawn(app: App) {
  for (const { title } of GAMES.toReversed()) {
    await app.menu(t(title));
    await app.page.getByRole('heading', { name: t(title), level: 1 }).waitFor();
    await startPlaying(app.page);
    // Chain Reaction has nothing of any colour but its balls.
    await expect.poll(() => colourfulBlocks(app.page)).toBeGreaterThan(10);
  }
  await seeTimePass(app.page);
}

test.for([
  ['only software WebGL, and no audio device', ['--disable-gpu', '--fail-audio-stream-creation']],
  ['no WebGL at all', NO_WEBGL],
])('with %s, every game plays on the canvas', async ([, args], { launch }) => {
  const app = await launch({ args });
  await expectEveryGameDrawn(app);
  expect(await noticesOf(app.page)).toEqual([]);
  expect(await rendererOf(app)).toBe('2D canvas');
  await app.quit();
  expect(app.errors.splice(0).filter((error) => error !== NO_AUDIO_DEVICE)).toEqual([]);
});

test('the canvas renderer opens no WebGL context, which would cost memory and wake a failing driver', async ({
  launch,
}) => {
  const app = await launch({ args: ['--renderer', 'canvas'] });
  await app.page.locator('.lobby').waitFor();
  await app.page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.opened = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      const context = getContext.call(this, kind, options);
      if (context) window.opened.add(kind);
      return context;
    };
  });
  await app.menu('Bubble Shooter');
  await startPlaying(app.page);
  await expect.poll(() => colourfulBlocks(app.page)).toBeGreaterThan(1000);
  expect(await app.page.evaluate(() => [...window.opened])).toEqual(['2d']);
});

test('forced WebGL that is missing says so, and the canvas draws', async ({ launch }) => {
  const app = await launch({ args: [...NO_WEBGL, '--renderer', 'webgl', '--game', 'chain-reaction'] });
  await expect.poll(() => noticesOf(app.page)).toEqual([t('renderer.no-webgl')]);
  await startPlaying(app.page);
  await expect.poll(() => colourfulBlocks(app.page)).toBeGreaterThan(10);
  expect(await rendererOf(app)).toBe('2D canvas');
});

test('a browser with no GPU draws every game on the canvas', async ({ launchInBrowser }) => {
  const app = await launchInBrowser();
  await expectEveryGameDrawn(app);
  expect(await rendererOf(app)).toBe('2D canvas');
});

test('a browser’s address can force WebGL', async ({ launchInBrowser }) => {
  expect(await rendererOf(await launchInBrowser({ args: ['--renderer', 'webgl'] }))).toBe('WebGL');
});
