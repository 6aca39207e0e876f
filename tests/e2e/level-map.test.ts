import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { App } from '../support/app';
import { test } from '../support/e2e';
import { plugGamepad } from '../support/gamepad';
import { layoutFaults, scrollingScreens } from '../support/layout';
import { focused, freeze, heading, press } from '../support/playing';
import { clearedPuzzles } from '../support/puzzles';

/** The first ten levels with two stars each: the second world is open, and the third is 12 stars away. */
const PROGRESS = clearedPuzzles(10, 2);

async function openMap({ page, menu }: App) {
  await menu('Puzzles');
  await press(page, 'Play');
  await page.locator('.map-stop:focus canvas').waitFor();
}

const stop = (page: Page, level: number) => page.getByRole('button', { name: `Level ${level},` });

/** Runs in the page: whether what has the focus is wholly inside the map's view. */
function isFocusInView() {
  const view = document.querySelector('.world-map').getBoundingClientRect();
  const { top, bottom } = document.activeElement.getBoundingClientRect();
  return top >= view.top - 1 && bottom <= view.bottom + 1;
}

test('the map opens at the suggested level, tells the stars, and plays only what is open', async ({
  launch,
}) => {
  const app = await launch({ saved: PROGRESS });
  const { page } = app;
  await openMap(app);
  expect(await focused(page)).toMatch(/^Level 11, .+, 0 stars$/);
  expect(await stop(page, 10).getAttribute('aria-label')).toMatch(/, 2 stars$/);
  expect(await stop(page, 14).getAttribute('aria-label')).toMatch(/, locked$/);
  expect(await page.locator('.map-totals p').allTextContents()).toEqual(['20 / 120 stars', '10 / 40 levels']);
  await page.getByRole('group', { name: '32 stars open The Launch Pad 12 more stars to go' }).waitFor();

  await stop(page, 14).click({ force: true });
  await stop(page, 13).click();
  await heading(page, 'Level 13').waitFor();
});

test('only the worlds near the view have pictures, and nothing moves for ever', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  const painted = () => page.locator('.map-scene:has(canvas) h2').allTextContents();
  await openMap(app);
  expect(await painted()).not.toContain('The Launch Pad');
  await stop(page, 40).focus();
  await expect.poll(painted).toContain('The Observatory');
  expect(await painted()).not.toContain('The Clock Tower');
  await expect.poll(() => page.evaluate(() => document.getAnimations().length), { timeout: 10_000 }).toBe(0);
});

test('in a smaller window the stops are laid out again, and the focus stays in view', async ({
  launchWithRealKeys,
}) => {
  const app = await launchWithRealKeys({ saved: PROGRESS });
  const { page } = app;
  const columns = () =>
    page
      .locator('.map-route')
      .first()
      .evaluate((route) => route.style.getPropertyValue('--columns'));
  await app.resize(1280, 720);
  await openMap(app);
  expect(await columns()).toBe('4');
  await app.resize(500, 500);
  await expect.poll(columns).toBe('3');
  expect(await page.evaluate(isFocusInView)).toBe(true);
  expect(await page.locator('.notices').getByText('Something went wrong').count()).toBe(0);
});

test.for([
  { width: 500, height: 500, textSize: 200, highContrast: true },
  { width: 500, height: 500, textSize: 100, highContrast: false },
  { width: 1920, height: 1080, textSize: 100, highContrast: false },
])(
  'in $width × $height with text at $textSize%, the map fits, passes axe-core, and a D-pad reads it from end to end',
  async ({ width, height, ...settings }, { launchWithRealKeys }) => {
    const app = await launchWithRealKeys({
      saved: { ...PROGRESS, 'settings.json': { version: 1, ...settings } },
    });
    const { page } = app;
    await app.resize(width, height);
    await openMap(app);
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    expect(await page.evaluate(scrollingScreens)).toEqual([]);
    expect((await page.locator('.map-scenery canvas').count()) === 0).toBe(settings.highContrast);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ rules: { 'target-size': { enabled: true } } }),
    );
    expect(violations).toEqual([]);

    await freeze(page);
    const pad = await plugGamepad(page);
    /** Presses one way until the focus stops or leaves the map, and returns all that it was on. */
    async function walk(way: 'up' | 'down') {
      const seen: string[] = [];
      for (;;) {
        await pad.press(way);
        const name = await focused(page);
        if (name === seen.at(-1) || (await page.locator('.world-map :focus').count()) === 0)
          return seen.join('\n');
        expect(await page.evaluate(isFocusInView), name).toBe(true);
        seen.push(name);
      }
    }
    expect(await walk('down')).toMatch(
      /12 more[^]*World 3[^]*28 more[^]*World 4[^]*44 more[^]*World 5[^]*locked/,
    );
    expect(await walk('up')).toMatch(/World 5[^]*World 4[^]*World 3[^]*World 2[^]*World 1/);
    expect(await focused(page)).toMatch(/^(Back|Highscores)$/);
  },
);
