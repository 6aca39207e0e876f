import { expect } from 'vitest';
import { test } from '../support/e2e';
import { entry } from '../support/entries';
import { card, freeze, heading, pass, passToCard, press, textOf, waitForCanvas } from '../support/playing';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The clock is stopped on 1 June 2026. */
const daily = (number, day, changes = {}) =>
  entry(number, {
    game: 'balloon-pop',
    mode: 'daily',
    level: 1,
    isListed: false,
    records: undefined,
    day,
    stars: 1,
    ...changes,
  });

const SAVED = {
  'highscores.json': {
    version: 2,
    entries: [
      daily(1, '2026-05-31'),
      daily(2, '2026-06-01', { stars: 2 }),
      daily(9, '2026-06-01', { player: 'tom', name: 'Tom', stars: 3 }),
    ],
  },
};

test('the lobby and the daily screen follow the date, past midnight and through a sleep', async ({
  launch,
}) => {
  const app = await launch({ saved: SAVED });
  const { page } = app;
  const line = () => textOf(page, '.game-card:first-child > .quiet');
  await page.locator('.lobby').waitFor();
  await freeze(page);
  await page.keyboard.press('Shift');
  await expect.poll(line).toMatch(/^Daily · 2-day streak Today 200 points/);
  await page.clock.fastForward(DAY_MS);
  await expect.poll(line).toBe('Daily · 2-day streak');
  await page.clock.setSystemTime(new Date('2026-06-03T12:00'));
  await page.clock.fastForward(60_000);
  await expect.poll(line).toBe('Daily challenge');

  await page.clock.resume();
  await app.menu('Daily challenge');
  await page.getByText('Today, Jun 3, 2026').waitFor();
  await page.clock.setSystemTime(new Date('2026-06-04T08:00'));
  await press(page, 'Play');
  await expect.poll(async () => (await app.household()).runs[0]?.purpose.day).toBe('2026-06-04');
});

test('a day shows the household’s results and copies its line; a past one is played for no streak', async ({
  launch,
}) => {
  const app = await launch({ saved: SAVED });
  const { page } = app;
  await page.locator('.lobby').waitFor();
  await freeze(page);
  await page.clock.resume();
  await app.menu('Daily challenge');
  await page.locator('.medal-row[aria-busy=false]').waitFor();
  expect(await textOf(page, '.daily-household')).toBe('Tom Gold 900 points Player Silver 200 points');
  await press(page, 'Copy result');
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const twist = await page.locator('.challenge h2').innerText();
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(
    `Popcade · Balloon Pop · Jun 1, 2026 · ${twist} · 🥈 Silver, 200 points`,
  );

  await press(page, 'The month before');
  await press(page, 'Sunday, May 31, 2026: bronze');
  await page.keyboard.press('Enter');
  await page.locator('.playing').waitFor();
  await waitForCanvas(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await pass(page, 60);
  await passToCard(page, 'No medal yet');
  expect(await card(page)).toMatch(/Bronze is [\d,]+ points away/);
  await expect
    .poll(async () => (await app.household()).entries.at(-1))
    .toMatchObject({ day: '2026-05-31', isLate: true });
  await press(page, 'Calendar');
  await heading(page, 'May 2026').waitFor();
});
