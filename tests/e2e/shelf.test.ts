import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/e2e';
import { tempFolder } from '../support/folders';
import { card, drop, focused, heading, hud, press, textOf } from '../support/playing';

const LEVELS = '# <i>One</i>\n- - - 0 0 - - -\n\n# Two\n- - 1 1 - -\n';

test('an opened set plays with its names as text, and is on the shelf with its bests after a restart', async ({
  launch,
}) => {
  const first = await launch({ args: [join(tempFolder({ mine: LEVELS }), 'mine')] });
  await press(first.page, 'Play');
  expect(await hud(first.page)).toMatch(/^Level 1 of 2 Score 0 <i>One<\/i> .*Own set$/);
  await first.page.keyboard.press('Space');
  await heading(first.page, 'Level completed').waitFor();

  const app = await first.restart([]);
  const { page } = app;
  await press(page, 'Shelf');
  await page.getByRole('button', { name: 'mine Player 1 / 2 levels cleared' }).press('Enter');
  await page.getByRole('button', { name: '1. <i>One</i> Best 12,030' }).waitFor();
  expect(await focused(page)).toBe('2. Two Not cleared');
  await page.keyboard.press('Enter');
  await page.locator('.playing canvas').first().waitFor();
  await page.keyboard.press('Space');
  await heading(page, 'You win!').waitFor();
  expect(await card(page)).toContain('stay off the highscores');
  expect((await app.household()).entries).toEqual([]);

  await app.menu('Own Levels');
  await page.getByRole('button', { name: 'mine Player 2 / 2' }).click();
  await press(page, 'Remove');
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await page.locator('.empty-shelf').waitFor();
});

test('a level that was left out is mended from the shelf, where the set then has it', async ({ launch }) => {
  const { page } = await launch();
  await heading(page, 'Popcade').waitFor();
  await drop(page, 'set.txt', readFileSync('tests/fixtures/levels/one-bad-level.txt', 'utf8'));
  expect(await textOf(page, '.notices p')).toMatch(/^Level 2 is left out/);
  await press(page, 'Levels');
  await press(page, 'Edit');
  expect(await textOf(page, 'mark')).toBe('9');
  await page.getByRole('textbox', { name: 'The level’s lines' }).fill('4 4 5 5 6 6 7 7');
  await page.keyboard.press('Enter');
  await page.keyboard.type('4455667');
  await press(page, 'Show the board');
  await page.getByRole('button', { name: 'Row 2, cell 7: White' }).waitFor();
  await press(page, 'To the shelf');
  await page.getByRole('button', { name: 'Level 3 Not cleared' }).waitFor();
});
