// `WEBGL_lose_context` loses one context. A dead GPU process takes every canvas with it, so these tests kill it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import {
  colourfulBlocks,
  noticesOf,
  rendererOf,
  seeHeading,
  startPlaying,
} from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { waitForGraphics, type ElectronApp } from '../../support/electron-app';
import { largestDifference, pictureOf } from '../../support/pictures';
import { colourAt, press } from '../../support/playing';
import { t } from '../../support/text';

async function killGpuProcess({ electron }: ElectronApp) {
  await electron.evaluate(
    ({ app }) =>
      new Promise((resolve) => {
        app.once('child-process-gone', resolve);
        process.kill(app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL');
      }),
  );
}

test.for([
  ['webgl', ['WebGL', 'WebGL', '2D canvas']],
  ['canvas', ['2D canvas', '2D canvas', '2D canvas']],
])(
  'on %s, each death of the GPU process pauses, and Resume shows the game',
  async ([renderer, after], { launchWithRealKeys }) => {
    const app = await launchWithRealKeys({ args: ['--renderer', renderer] });
    const { page } = app;
    // Not at the launch: a canvas from before the page has reached the GPU process does not die with it.
    await waitForGraphics(page);
    await app.pressReal('ctrl+shift+l');
    await press(page, 'Chain Reaction Classic level 12');
    await startPlaying(page);
    await expect.poll(() => colourfulBlocks(page)).toBeGreaterThan(200);
    for (const name of after) {
      await killGpuProcess(app);
      await seeHeading(page, 'Paused');
      expect(await noticesOf(page)).toContain(t('renderer.lost'));
      expect(await rendererOf(app)).toBe(name);
      await startPlaying(page, 'Resume');
      await expect.poll(() => colourfulBlocks(page)).toBeGreaterThan(200);
    }
    expect(readFileSync(join(app.userDataDir, 'popcade.log'), 'utf8')).toContain('The GPU process stopped: ');
  },
);

test('a lesson’s picture comes back too, and a game that starts afterwards has its scenery', async ({
  launch,
}) => {
  const app = await launch({ args: ['--renderer', 'webgl'] });
  await seeHeading(app.page, 'Popcade');
  // Not at the launch: a canvas from before the page has reached the GPU process does not die with it.
  await app.menu('Bubble Shooter');
  const lesson = app.page.locator('canvas.picture');
  await lesson.waitFor();
  await app.page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const before = await pictureOf(lesson);
  await lesson.evaluate((canvas) =>
    canvas.addEventListener('contextrestored', () => (window.wasLost = true)),
  );
  await killGpuProcess(app);
  await app.page.waitForFunction(() => window.wasLost);
  await expect.poll(async () => largestDifference(before, await pictureOf(lesson))).toBeLessThan(5);
  expect(await noticesOf(app.page)).toEqual([]);
  await startPlaying(app.page);
  await expect.poll(() => colourfulBlocks(app.page)).toBeGreaterThan(1000);
  const [, , blueOfSky] = await colourAt(app.page, 60, 380);
  expect(blueOfSky).toBeGreaterThan(80);
});
