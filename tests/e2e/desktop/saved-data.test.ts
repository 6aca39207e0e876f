import { mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../../../build/drive/programs';
import { press } from '../../../build/drive/playing';
import {
  loseKeptRun,
  nearlyLostRun,
  noticesOf,
  seeTimePass,
  startPlaying,
} from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';
import { entry, highscoresOf } from '../../support/entries';
import { tempFolder } from '../../support/folders';

const namesOn = ({ page }: ElectronApp) => page.locator('.score-table bdi').allTextContents();

/** The app, on a disk that takes a third of a second to flush. */
const ON_A_SLOW_DISK = `
  const fs = require('node:fs');
  const { fsync } = fs;
  fs.fsync = (...args) => setTimeout(fsync, 300, ...args);
  require(${JSON.stringify(join(ROOT, 'out/main/index.cjs'))});`;

test('a damaged file is kept, its last good copy comes back, and one sentence says so', async ({
  launch,
}) => {
  const saved = {
    'highscores.json': '\0'.repeat(99),
    'highscores.backup.json': { version: 1, ...highscoresOf(1) },
  };
  const first = await launch({ saved });
  await expect
    .poll(() => noticesOf(first.page))
    .toEqual([
      expect.stringMatching(
        /^highscores.json could not be read. It is not valid JSON. .* copy was restored.$/,
      ),
    ]);

  const app = await first.restart();
  await app.menu('Highscores');
  await expect.poll(() => namesOn(app)).toEqual(['Zoë']);
  expect(await noticesOf(app.page)).toEqual([]);
  const [aside] = readdirSync(app.userDataDir).filter((file) => file.includes('damaged'));
  expect(readFileSync(join(app.userDataDir, aside), 'utf8')).toBe(saved['highscores.json']);
});

test('a score that the disk refuses holds up a quit, and is saved when it can be', async ({ launch }) => {
  const app = await launch({ saved: { 'runs.json': nearlyLostRun() } });
  // Unlike a read-only folder, this stops root too.
  const obstacle = join(app.userDataDir, 'highscores.json.tmp');
  mkdirSync(obstacle);
  await loseKeptRun(app.page);
  await expect
    .poll(() => noticesOf(app.page))
    .toEqual([expect.stringMatching(/^Your score is not saved yet/)]);

  const question = await app.electron.evaluate(
    ({ app, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_window, { message, buttons }) => {
          resolve(message);
          return { response: buttons.indexOf('Keep Playing') };
        };
        app.quit();
      }),
  );
  expect(question).toBe('Your latest scores or levels are not saved yet.');

  rmdirSync(obstacle);
  await expect.poll(() => noticesOf(app.page)).toContain('Your score is saved now.');
  expect(await app.saved('highscores.json')).toMatchObject({ entries: [{ id: 'nearly-lost' }] });
});

test('quitting waits for pending writes', async ({ launch }) => {
  const main = join(tempFolder({ 'main.cjs': ON_A_SLOW_DISK }), 'main.cjs');
  const app = await launch({ app: main, saved: { 'runs.json': nearlyLostRun() } });
  await loseKeptRun(app.page);
  await app.page.getByLabel('Name').fill('Last moment');
  await app.quit();
  expect(await app.saved('highscores.json')).toMatchObject({ entries: [{ name: 'Last moment' }] });
});

test.skipIf(process.platform === 'win32')(
  'a log-out in mid-run keeps the run up to its last moment',
  async ({ launch }) => {
    const app = await launch({ args: ['--game', 'balloon-pop'] });
    await startPlaying(app.page);
    await seeTimePass(app.page);
    const seconds = Number((await app.page.getByText(/^Time \d/).textContent()).replace('Time ', ''));
    app.electron.process().kill('SIGTERM');
    expect(await app.ended).toBe(0);
    const { runs } = await app.saved('runs.json');
    expect(runs[0].recording.ticks / 120).toBeGreaterThan(seconds - 0.01);
  },
);

test('highscores are exported, cleared when confirmed, and imported once, with names as text', async ({
  launch,
}) => {
  const names = ['<b>bold</b>', '李小龙 👩‍👩‍👧‍👦', 'مريم'];
  const entries = names.map((name, index) => entry(9 - index, { name }));
  const app = await launch({ saved: { 'highscores.json': { version: 1, entries } } });
  const file = join(tempFolder(), 'scores.json');
  await app.chooseInDialogs(file);
  await app.menu('Highscores');
  await expect.poll(() => namesOn(app)).toEqual(names);
  await press(app.page, 'Export…');
  await expect.poll(() => noticesOf(app.page)).toEqual(['Saved scores.json.']);
  await press(app.page, 'Dismiss');

  for (const [answer, left] of [
    ['Cancel', names],
    ['Clear all', []],
  ]) {
    await press(app.page, 'Clear…');
    await press(app.page, answer);
    await expect.poll(() => namesOn(app)).toEqual(left);
  }
  await expect.poll(() => app.saved('highscores.json')).toMatchObject({ entries: [] });

  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  for (const added of [3, 0]) {
    await app.menu('Import Highscores…');
    await expect
      .poll(() => noticesOf(app.page))
      .toContain(`Imported ${added} new highscores from scores.json.`);
    expect(await namesOn(app)).toEqual(names);
  }
});
