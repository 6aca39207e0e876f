import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/e2e';
import { tempFolder } from '../support/folders';
import { heading, hud, press, textOf } from '../support/playing';

async function openEditor(app) {
  await app.menu('Level Editor');
  await app.page.getByRole('grid').waitFor();
  return app.page;
}

const cell = (page, row: number, column: number) =>
  page.getByRole('button', { name: `Row ${row}, cell ${column}:` });

async function save(app, button = 'Save…') {
  const path = join(tempFolder(), 'set.txt');
  await app.chooseInDialogs(path);
  await press(app.page, button);
  await app.page.getByText(/^(Saved|Exported) set\.txt/).waitFor();
  await press(app.page, 'Dismiss');
  return readFileSync(path, 'utf8');
}

test('paints by pointer and keyboard, arranges levels, undoes, and saves and exports', async ({ launch }) => {
  const app = await launch();
  const page = await openEditor(app);
  await press(page, '3 Green frog');
  await cell(page, 1, 1).hover();
  await page.mouse.down();
  // One move, with no event over the cell between.
  await cell(page, 1, 3).hover();
  await page.mouse.up();
  await page.getByLabel('Name', { exact: true }).fill('Frogs à gogo');

  await press(page, 'Add a level');
  await cell(page, 1, 1).focus();
  for (const key of ['7', 'ArrowDown', 'Space', 'ArrowRight', '5', 'ControlOrMeta+z'])
    await page.keyboard.press(key);
  await press(page, 'Move the level up');
  await press(page, 'Delete the level');
  await press(page, 'Undo');
  expect(await save(app)).toBe('7 - - - - - - -\n 7 - - - - - -\n\n# Frogs à gogo\n3 3 3 - - - - -\n');

  const exported = await save(app, 'Export for Frozen Bubble');
  expect(exported).not.toContain('#');
  expect(exported.split('\n').filter(Boolean)).toHaveLength(20);
  await press(page, 'Wider');
  await press(page, 'Export for Frozen Bubble');
  expect(await textOf(page, '.notices p')).toMatch(/^Level 1 does not fit\. It is 9 wide/);
});

test('marks loose bubbles, asks the bot, and comes back from a test', async ({ launch }) => {
  const app = await launch();
  const page = await openEditor(app);
  for (const [row, column] of [
    [1, 4],
    [1, 5],
    [4, 1],
  ])
    await cell(page, row, column).click();
  expect(await cell(page, 4, 1).getAttribute('aria-label')).toContain('hangs on nothing');
  await press(page, 'Ask the bot');
  await page.getByText('It can be cleared: the bot won 20 of 20 tries').waitFor();

  await press(page, 'Test');
  await page.locator('.playing .field canvas').waitFor();
  expect(await hud(page)).toContain('Practice');
  await page.keyboard.press('Space');
  await heading(page, 'You win!').waitFor();
  await page.keyboard.press('Escape');
  expect(await cell(page, 1, 4).getAttribute('aria-label')).toContain('Red imp');
});

test('keeps unsaved work through a crash, unfinished levels too, and asks before discarding it', async ({
  launch,
}) => {
  const first = await launch();
  await cell(await openEditor(first), 3, 2).click();
  await press(first.page, 'Add a level');
  await expect.poll(async () => (await first.household()).drafts[0]?.work.text).toMatch(/\n\n/);
  await first.kill();

  const app = await launch({ userDataDir: first.userDataDir });
  const page = await openEditor(app);
  expect(await cell(page, 3, 2).getAttribute('aria-label')).toContain('Red imp');
  expect(await textOf(page, '.level-list ol')).toBe('1 Unnamed 2 Unnamed');

  await app.chooseInDialogs(
    join(tempFolder({ 'other.txt': '# note\n\n# Other\n1 1 1 1 1 1\n' }), 'other.txt'),
  );
  await press(page, 'Open…');
  await press(page, 'Cancel');
  expect(await textOf(page, '.editor-title p')).toBe('Unsaved');
  await press(page, 'Open…');
  await press(page, 'Discard');
  expect(await save(app)).toBe('# note\n\n# Other\n1 1 1 1 1 1\n');
  await expect.poll(async () => (await app.household()).drafts.filter(({ work }) => work)).toEqual([]);
});
