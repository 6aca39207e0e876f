import { expect } from 'vitest';
import { WAVE_IDS } from '#shared/games/balloon-pop/modes/waves/levels';
import { keptBefore, movesOf, playBotRun } from '../../../build/drive/bot-runs';
import { test } from '../../support/e2e';
import {
  card,
  continueFrozen,
  expectEntries,
  focused,
  hud,
  makeMove,
  pass,
  passToCard,
  press,
} from '../../support/playing';

test('a cleared wave keeps its stars and opens the next, and a run that is out of hearts is listed', async ({
  launch,
}) => {
  const run = playBotRun({ game: 'balloon-pop', seed: 1, choices: { mode: 'waves' } }, 30);
  const cardTick = run.log.find(({ input }) => input.type === 'proceed').tick;
  const last = movesOf(run).findLast(({ tick }) => tick < cardTick);
  const app = await launch({ saved: { 'runs.json': keptBefore(run, last.tick) } });
  const { page } = app;
  await continueFrozen(page);
  expect(await hud(page)).toMatch(/^Wave 1 of 20 Score [\d,]+/);

  await makeMove(page, last.input);
  await passToCard(page, 'Level completed');
  expect(await focused(page)).toBe('Next wave');
  await expect
    .poll(async () => (await app.household()).levels)
    .toMatchObject([{ level: WAVE_IDS[0], stars: 3 }]);

  await page.keyboard.press('Enter');
  await pass(page, 0.1);
  expect(await hud(page)).toContain('Wave 2 of 20');
  await passToCard(page, 'Game over');
  expect(await card(page)).toContain('Wave 2 / 20');
  await expectEntries(app, [{ mode: 'waves', level: 2, cleared: 1 }]);

  await page.clock.resume();
  await app.menu('Waves');
  await press(page, 'Play');
  await page.locator('.map-stop:focus').waitFor();
  expect(await focused(page)).toMatch(/^Wave 2, Columns/);
  expect(await page.getByRole('button', { name: /^Wave 3, .*locked$/ }).count()).toBe(1);
});
