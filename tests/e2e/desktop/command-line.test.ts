import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject } from 'vitest';
import { HELP } from '#shared/host/command-line';
import { electronArguments, requireElectron } from '../../../build/drive/electron-app';
import { ROOT } from '../../../build/drive/programs';
import { version } from '../../../package.json';
import { button } from '../../../build/drive/playing';
import { noticesOf, rendererOf, replayOf, seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { tempFolder } from '../../support/folders';
import { answerDialog, startProgram } from '../../support/program';
import { t } from '../../support/text';

const GAMES = 'one of balloon-pop, chain-reaction, bubble-shooter';

async function runElectron(userDataDir: string, args: string[], cwd?: string) {
  return startProgram(await requireElectron(), electronArguments({ userDataDir, args }), { cwd }).ended;
}

test.for([
  ['--help', 0, `${t(HELP)}\n`, ''],
  ['--version', 0, `${version}\n`, ''],
  ['--game pong', 2, '', `popcade: --game cannot be "pong": give ${GAMES}.\n`],
  [
    '--game balloon-pop --mode endless',
    2,
    '',
    'popcade: --mode cannot be "endless": give one of classic, waves, zen, daily.\n',
  ],
  [
    'gone',
    2,
    '',
    'popcade: "gone" cannot be opened. There is no such file. Popcade opens level sets, replays and exports.\n',
  ],
])('popcade %s ends with status %i', async ([line, status, stdout, stderr]) => {
  const launcher = startProgram(process.execPath, [join(ROOT, 'out/main/launcher.cjs'), ...line.split(' ')]);
  expect(await launcher.ended).toEqual({ status, stdout, stderr });
});

test('a second start hands its arguments to the first window, and brings that forward', async ({
  launch,
}) => {
  const app = await launch({ args: ['--renderer', 'canvas'] });
  const { page, electron, userDataDir } = app;
  await seeHeading(page, 'Popcade');
  const windows = () =>
    electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((each) => [each.isMinimized(), each.isFocused()]),
    );
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].minimize());
  // Whether a minimised window keeps the focus is up to the window manager.
  await expect.poll(windows).toEqual([[true, expect.any(Boolean)]]);

  expect(await runElectron(userDataDir, ['--game', 'chain-reaction', '--level', '5'])).toMatchObject({
    status: 0,
  });
  await expect.poll(windows).toEqual([[false, true]]);
  await startPlaying(page);
  await page.getByText('25 balls', { exact: true }).waitFor();

  await runElectron(userDataDir, ['--game', 'bubble-shooter', '--mode', 'journey', '--level', '57']);
  await page.getByText('Level 57 of 110', { exact: true }).waitFor();

  await runElectron(userDataDir, ['--renderer', 'webgl']);
  await expect.poll(() => rendererOf(app)).toBe('WebGL');

  const cwd = tempFolder({ 'é #1.popcade': replayOf('balloon-pop') });
  expect(await runElectron(userDataDir, ['é #1.popcade'], cwd)).toMatchObject({ status: 0 });
  await seeHeading(page, 'Replay of Balloon Pop');

  const refused = await runElectron(userDataDir, ['--game', 'pong']);
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining('--game cannot be "pong"') });
});

test('FILE opens a level set at a level, and a damaged replay says so in the lobby', async ({ launch }) => {
  const cwd = tempFolder({ levels: '0 0 1 1 2 2\n\n3 3 4 4 5 5\n', 'bad.popcade': '{' });
  const first = await launch({ cwd, args: ['--level', '2', 'levels'] });
  await button(first.page, 'Play').waitFor();
  await first.page.getByText('Level 2 of 2', { exact: true }).first().waitFor();

  const { page } = await first.restart(['bad.popcade']);
  await expect.poll(() => noticesOf(page)).toEqual(['bad.popcade is damaged, or is not a Popcade replay.']);
  await seeHeading(page, 'Popcade');
});

test('of several files from a file manager, the first is opened, and a message says so', async ({
  launch,
}) => {
  const folder = tempFolder({
    'a.popcade': replayOf('balloon-pop'),
    'b.popcade': replayOf('chain-reaction'),
  });
  const urls = ['a.popcade', 'b.popcade'].map((name) => pathToFileURL(join(folder, name)).href);
  const { page } = await launch({ args: ['--from-launcher', ...urls] });
  await seeHeading(page, 'Replay of Balloon Pop');
  expect(await noticesOf(page)).toEqual([
    'Popcade opens one file at a time, so it took the first of these 2.',
  ]);
});

const { electron: noElectron, xdotool: noXdotool } = inject('obstacles');

test.skipIf(noElectron ?? noXdotool)(
  'an error in starting from a launcher is shown in a dialog',
  async () => {
    const args = electronArguments({ userDataDir: tempFolder(), args: ['--from-launcher', 'gone'] });
    // A refused start takes no folder from its arguments.
    const env = { ...process.env, XDG_CONFIG_HOME: tempFolder() };
    const program = startProgram(await requireElectron(), args, { env });
    await answerDialog(program.pid);
    expect(await program.ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"gone" cannot be opened'),
    });
  },
);
