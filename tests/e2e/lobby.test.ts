import { expect } from 'vitest';
import { test } from '../support/e2e';
import { freeze, heading, pass, pixelsOf, waitForCanvas } from '../support/playing';

test('a card’s bot plays for ten seconds once the player moves onto it, on the one canvas', async ({
  launch,
}) => {
  const { page } = await launch();
  await heading(page, 'Popcade').waitFor();
  await page.waitForLoadState('networkidle');
  expect(await page.locator('canvas').count()).toBe(0);

  await page.getByRole('article', { name: 'Chain Reaction' }).hover();
  await page.locator('[aria-label="Chain Reaction"] canvas').waitFor();
  await freeze(page);
  await page.getByRole('button', { name: 'Play Bubble Shooter' }).focus();
  await expect
    .poll(() => pass(page, 0.1).then(() => page.locator('[aria-label="Bubble Shooter"] canvas').count()))
    .toBe(1);
  await waitForCanvas(page);
  expect(await page.locator('canvas').count()).toBe(1);

  const still = await page.locator('.still').last().boundingBox();
  const moves = async () => {
    const before = String(await pixelsOf(page, [still]));
    await pass(page, 0.5);
    return String(await pixelsOf(page, [still])) !== before;
  };
  expect(await moves()).toBe(true);
  await pass(page, 10);
  expect(await moves()).toBe(false);
});

test('with reduced motion there are no previews, unless the settings override the system', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.locator('html.reduced-motion').waitFor();
  // A game that has been opened would start its preview within a frame or two.
  await app.menu('Chain Reaction');
  await page.getByRole('button', { name: 'Lobby' }).click();
  await freeze(page);
  await page.getByRole('article', { name: 'Chain Reaction' }).hover();
  await pass(page, 1);
  expect(await page.locator('.field').count()).toBe(0);

  await page.clock.resume();
  await app.menu('Settings');
  await page.getByRole('button', { name: 'Full', exact: true }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('article', { name: 'Balloon Pop' }).hover();
  await page.locator('canvas').waitFor();
});
