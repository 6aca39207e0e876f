import { expect } from 'vitest';
import { ATTENTION_MS } from '../../renderer/actions/attention';
import { takePeak, tapAudio, waitForSleep, waitForSound } from '../support/audio-tap';
import { startPlaying } from '../support/desktop-steps';
import { test } from '../support/e2e';

test('the lobby’s music rests without input or focus, and comes back', async ({ launch }) => {
  const { page } = await launch();
  await page.clock.install();
  await tapAudio(page);
  await page.reload();
  await waitForSound(page);
  await page.clock.fastForward(ATTENTION_MS);
  await waitForSleep(page);
  await takePeak(page);
  await page.mouse.move(100, 100);
  await waitForSound(page);

  // Playwright makes a page believe that it has the focus, so the window's own event never comes.
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await waitForSleep(page);
});

test('in a browser, the lobby’s piece follows the first paint, and gives way to a game’s', async ({
  launchInBrowser,
}) => {
  const app = await launchInBrowser();
  const { page } = app;
  const startsOf = (pattern: string) =>
    page.evaluate(
      (pattern) =>
        performance.getEntries().flatMap(({ name, startTime }) => (name.match(pattern) ? [startTime] : [])),
      pattern,
    );
  await tapAudio(page);
  await page.reload();
  await page.keyboard.press('Tab');
  await waitForSound(page);
  const [[paintMs], [mixerMs]] = [await startsOf('first-contentful-paint'), await startsOf('/mixer.*js')];
  expect(mixerMs).toBeGreaterThan(paintMs);
  expect(await startsOf('\\.ogg')).toEqual(await startsOf('/lobby.*ogg'));

  await app.menu('Bubble Shooter');
  await startPlaying(page);
  await expect.poll(() => startsOf('/bubble-shooter.*ogg')).toHaveLength(1);
});
