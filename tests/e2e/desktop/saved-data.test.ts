import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { JOURNAL } from '#shared/storage/journal';
import { ROOT } from '../../../build/drive/programs';
import { press } from '../../../build/drive/playing';
import {
  loseKeptRun,
  nearlyLostRun,
  noticesOf,
  seeHeading,
  seeTimePass,
  startPlaying,
} from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import type { ElectronApp } from '../../support/electron-app';
import { entry, highscoresOf, idsOf } from '../../support/entries';
import { tempFolder, writeFiles } from '../../support/folders';
import { fixturePath } from '../../support/memory-storage';
import { drop } from '../../support/playing';

const namesOn = ({ page }: ElectronApp) => page.locator('.score-table bdi').allTextContents();

/** The app, on a disk that takes a third of a second to open a file. */
const ON_A_SLOW_DISK = `
  const fs = require('node:fs');
  const { open } = fs.promises;
  fs.promises.open = (...args) => new Promise((resolve) => setTimeout(resolve, 300)).then(() => open(...args));
  require(${JSON.stringify(join(ROOT, 'out/main/index.cjs'))});`;

test('a damaged file is kept, its last good copy comes back, and one sentence says so', async ({
  launch,
}) => {
  const saved = {
    'highscores.json': '\0'.repeat(99),
    'highscores.backup.json': highscoresOf(1),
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

test.skipIf(process.platform === 'win32')(
  'what the disk refuses stays marked, holds up a quit, and is saved when it can be',
  async ({ launch }) => {
    const app = await launch({ saved: { 'runs.json': nearlyLostRun() } });
    await expect.poll(() => app.saved('runs.json')).toMatchObject({ version: 2 });
    // Unlike a read-only folder, a link that leads nowhere stops root too.
    const obstacle = join(app.userDataDir, JOURNAL);
    await vi.waitFor(() => symlinkSync(join(app.userDataDir, 'away', 'file'), obstacle));
    await loseKeptRun(app.page);
    const mark = app.page.getByRole('dialog').getByText('Not saved yet');
    await mark.waitFor();
    await app.menu('Lobby');
    await expect
      .poll(() => noticesOf(app.page))
      .toContainEqual(expect.stringMatching(/^Your latest results or changes are not saved yet/));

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
    expect(question).toBe('Your latest results or changes are not saved yet.');

    rmSync(obstacle);
    await expect.poll(() => noticesOf(app.page)).toContain('Everything is saved now.');
    await expect.poll(() => app.saved('highscores.json')).toMatchObject({ entries: [{ id: 'nearly-lost' }] });
  },
);

test('files that are restored while the app is open are merged, and a deleted folder is written again', async ({
  launch,
}) => {
  const app = await launch({ saved: { 'runs.json': nearlyLostRun() } });
  await expect.poll(() => app.saved('runs.json')).toMatchObject({ version: 2 });
  writeFiles(app.userDataDir, { 'highscores.json': highscoresOf(1) });
  await loseKeptRun(app.page);
  await app.menu('Lobby');
  await app.page.getByRole('article', { name: 'Chain Reaction' }).getByText('100 points').waitFor();

  await expect.poll(async () => (await app.saved('highscores.json')).entries).toHaveLength(2);
  for (const file of readdirSync(app.userDataDir).filter((name) => name.includes('.json')))
    rmSync(join(app.userDataDir, file), { force: true });
  await app.quit();
  expect(idsOf((await app.saved('highscores.json')).entries).sort()).toEqual(['nearly-lost', 'run-1']);
});

test('quitting waits for pending writes', async ({ launch }) => {
  const main = join(tempFolder({ 'main.cjs': ON_A_SLOW_DISK }), 'main.cjs');
  const app = await launch({ app: main, saved: { 'runs.json': nearlyLostRun() } });
  await loseKeptRun(app.page);
  await app.page.getByLabel('Name').fill('Last moment');
  await app.quit();
  expect(await app.saved('highscores.json')).toMatchObject({ entries: [{ name: 'Last moment' }] });
});

const LOG_OUTS = {
  'a signal': ({ electron }: ElectronApp) => electron.process().kill('SIGTERM'),
  'the question that Windows asks': ({ electron }: ElectronApp) =>
    electron.evaluate(({ BrowserWindow }) => {
      const event = new Event('query-session-end', { cancelable: true });
      BrowserWindow.getAllWindows()[0].emit(event.type, event);
      if (!event.defaultPrevented) process.exit(1);
    }),
};

test.skipIf(process.platform === 'win32').for(Object.keys(LOG_OUTS))(
  'a log-out by %s keeps the run up to its last moment',
  async (way, { launch }) => {
    const app = await launch({ args: ['--game', 'balloon-pop'] });
    await startPlaying(app.page);
    await seeTimePass(app.page);
    const seconds = Number((await app.page.getByText(/^Time \d/).textContent()).replace('Time ', ''));
    await LOG_OUTS[way](app);
    expect(await app.ended).toBe(0);
    const { runs } = await app.saved('runs.json');
    expect(runs[0].recording.ticks / 120).toBeGreaterThan(seconds - 0.01);
  },
);

test('highscores are exported, cleared when confirmed, and brought back three ways, with names as text', async ({
  launch,
}) => {
  const names = ['<b>bold</b>', '李小龙 👩‍👩‍👧‍👦', 'مريم'];
  const entries = names.map((name, index) => entry(9 - index, { name }));
  const app = await launch({ saved: { 'highscores.json': { version: 2, entries } } });
  const { page } = app;
  const file = join(tempFolder(), 'scores.json');
  await app.chooseInDialogs(file);
  await app.menu('Highscores');
  await expect.poll(() => namesOn(app)).toEqual(names);
  await press(page, 'Export…');
  await expect.poll(() => noticesOf(page)).toEqual(['Saved scores.json.']);
  await press(page, 'Dismiss');
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  await expect.poll(() => readdirSync(app.userDataDir).join()).toContain('backup-');
  await press(page, 'Clear…');
  await press(page, 'Cancel');

  for (const presses of [['Undo Clear'], ['Import…', 'Import'], ['Backups…', /\d{4}/, 'Import', 'Close']]) {
    await expect.poll(() => namesOn(app)).toEqual(names);
    await press(page, 'Clear…');
    await press(page, 'Clear all');
    await expect.poll(() => namesOn(app)).toEqual([]);
    for (const name of presses)
      await page.locator('.layer:not([inert])').getByRole('button', { name, exact: true }).click();
  }
  await expect.poll(() => namesOn(app)).toEqual(names);
});

test('a dropped export shows what comes and whose it is, and changes nothing until Import', async ({
  launch,
}) => {
  const fixture = (name) => readFileSync(fixturePath(`exports/${name}.json`), 'utf8');
  const app = await launch({ saved: { 'highscores.json': fixture('own-scores') } });
  const { lastName, entries } = JSON.parse(fixture('better-scores'));
  await seeHeading(app.page, 'Popcade');
  await drop(app.page, 'better-scores.json', fixture('better-scores'));
  await seeHeading(app.page, lastName);
  await app.page.getByText(`${entries.length} results`).waitFor();
  expect((await app.household()).entries).toHaveLength(15);
  await press(app.page, 'Import');
  await expect.poll(async () => (await app.household()).entries).toHaveLength(15 + entries.length);
});

test('a key that has no code is refused in words, and settings still save', async ({ launch }) => {
  const app = await launch();
  await seeHeading(app.page, 'Popcade');
  await app.menu('Settings');
  await press(app.page, 'Pop, or fire key: Space');
  await app.page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Unidentified', code: '' })),
  );
  await expect.poll(() => noticesOf(app.page)).toEqual([expect.stringMatching(/^That key cannot be used/)]);
  await app.page.getByRole('switch', { name: 'Mute' }).click();
  await expect.poll(async () => (await app.household()).settings).toMatchObject([{ name: 'muted' }]);
});
