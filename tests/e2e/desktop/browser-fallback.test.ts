import { once } from 'node:events';
import { chmodSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { press } from '../../../build/drive/playing';
import { ROOT } from '../../../build/drive/programs';
import {
  loseKeptRun,
  nearlyLostRun,
  noticesOf,
  seeHeading,
  seeTimePass,
  startPlaying,
} from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { tempFolder } from '../../support/folders';
import { startProgram } from '../../support/program';

const ADDRESS = 'http://127.0.0.1:7623/';

const linuxTest = test.runIf(process.platform === 'linux');

function startLauncher(env: object, ...args: string[]) {
  return startProgram(process.execPath, [join(ROOT, 'out/main/launcher.cjs'), ...args], { env });
}

const startWithoutDisplay = (...args: string[]) => startLauncher({ PATH: process.env.PATH }, ...args);

linuxTest('without a display, one line says why and where to play', async () => {
  const launcher = startWithoutDisplay('--game', 'chain-reaction', '--mode', 'classic', '--level', '5');
  await launcher.prints(/\n/);
  const url = `${ADDRESS}?game=chain-reaction&mode=classic&level=5`;
  expect(launcher.output).toEqual({
    stdout: `Electron cannot run, because there is no display; play in your browser at ${url} (Ctrl+C stops it).\n`,
    stderr: '',
  });
  expect(await (await fetch(url)).text()).toContain('<title>Popcade</title>');
  for (const path of ['package.json', 'main/index.cjs'])
    expect((await fetch(ADDRESS + path)).status).toBe(404);
});

linuxTest('with a display, the browser is opened, also by a second start', async () => {
  const folder = tempFolder({ 'xdg-open': '#!/bin/sh\necho "$1" >> "$0.log"' });
  chmodSync(join(folder, 'xdg-open'), 0o755);
  const opened = () => readFileSync(join(folder, 'xdg-open.log'), { encoding: 'utf8', flag: 'a+' });
  const env = { PATH: folder, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: folder };
  startLauncher(env);
  await expect.poll(opened).toBe(`${ADDRESS}\n`);
  const second = await startLauncher(env, '--game', 'balloon-pop').ended;
  expect(second).toMatchObject({ status: 0, stdout: expect.stringContaining('Popcade is running already') });
  await expect.poll(opened).toBe(`${ADDRESS}\n${ADDRESS}?game=balloon-pop\n`);
});

linuxTest('a port that another program has is named, and not opened', async () => {
  const server = createServer((_request, response) => response.end('Something else'));
  await once(server.listen(7623, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { status, stderr } = await startWithoutDisplay().ended;
  expect([status, stderr]).toEqual([1, expect.stringContaining('port 7623 is not free')]);
});

test('in a browser a score lasts, a damaged file is set aside, and the hidden item works', async ({
  launchInBrowser,
}) => {
  const first = await launchInBrowser({
    saved: { 'runs.json': nearlyLostRun(), 'settings.json': '{' },
  });
  await expect
    .poll(() => noticesOf(first.page))
    .toEqual([expect.stringMatching(/^settings.json could not be read/)]);
  await loseKeptRun(first.page);

  const app = await first.restart();
  await seeHeading(app.page, 'Popcade');
  await app.menu('Highscores');
  await app.page.getByRole('cell', { name: /^Player/ }).waitFor();
  await app.page.keyboard.press('ControlOrMeta+Shift+L');
  await seeHeading(app.page, 'Jump to Level');
});

test('one tab has the data, and another takes it over with the run that was in play', async ({
  launchInBrowser,
}) => {
  const first = await launchInBrowser({ args: ['--game', 'balloon-pop', '--player', 'Zoë'] });
  await startPlaying(first.page);
  await seeTimePass(first.page);
  const second = await first.openTab();
  await seeHeading(second.page, 'Popcade is open in another tab');
  await second.page.keyboard.press('Enter');
  await second.page.getByRole('button', { name: /^Continue Classic/ }).waitFor();
  await second.page.getByRole('button', { name: /^Playing as Zoë/ }).waitFor();
  await seeHeading(first.page, 'Popcade is open in another tab');

  await second.page.reload();
  await seeHeading(second.page, 'Popcade');
});

test('the only tab has the data, however long the browser takes to say so', async ({ launchInBrowser }) => {
  const { page } = await launchInBrowser();
  await page.addInitScript(() => {
    const request = navigator.locks.request.bind(navigator.locks);
    navigator.locks.request = (...args) =>
      new Promise((resolve) => setTimeout(resolve, 1000)).then(() => request(...args));
  });
  await page.reload();
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Popcade');
});

test('a tab with unsaved results keeps them: it does not let go, and asks before it closes', async ({
  launchInBrowser,
}) => {
  const first = await launchInBrowser({ saved: { 'runs.json': nearlyLostRun() } });
  await seeHeading(first.page, 'Popcade');
  await first.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await loseKeptRun(first.page);
  await first.page.getByRole('dialog').getByText('Not saved yet').waitFor();
  const second = await first.openTab();
  await press(second.page, 'Play here');
  await second.page.getByText(/^The other tab has something that it could not save/).waitFor();

  const question = first.page.waitForEvent('dialog');
  await first.page.close({ runBeforeUnload: true });
  expect((await question).type()).toBe('beforeunload');
});

test('work in the editor is kept on the shelf when the browser refuses its download', async ({
  launchInBrowser,
}) => {
  const app = await launchInBrowser({ context: { acceptDownloads: false } });
  await press(app.page, 'Editor');
  await app.page.getByLabel(/^Row 1, cell 1:/).click();
  await press(app.page, 'Save…');
  await expect
    .poll(() => noticesOf(app.page))
    .toEqual([expect.stringMatching(/passed to the browser’s downloads/)]);
  expect((await app.household()).sets).toMatchObject([
    { text: expect.stringMatching(/^0 -/), isOnlyHere: true },
  ]);
});
