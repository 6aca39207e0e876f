import { execFileSync, spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { GAMES } from '#shared/catalog';
import { MEGABYTE } from '#shared/files/size-limit';
import { FONTCONFIG_PATH } from '#shared/text/fonts';
import { LANGUAGES } from '#shared/text/languages';
import { APP_ID, SCREENSHOTS } from '../../build/dist/linux/appstream';
import { INSTALL_FOLDER } from '../../build/dist/linux/debian-package';
import { REPLAY_TYPE } from '../../build/dist/linux/desktop-entry';
import { findOnPath, ROOT } from '../../build/drive/programs';
import { version } from '../../package.json';
import { button, press } from '../../build/drive/playing';
import {
  loseKeptRun,
  nearlyLostRun,
  noticesOf,
  replayOf,
  seeHeading,
  startPlaying,
} from '../support/desktop-steps';
import { AS_ORDINARY_USER, tempFolder, writeFiles } from '../support/folders';
import { run, startInstalled } from '../support/program';

const DESKTOP_FILE = '/usr/share/applications/popcade.desktop';
const FILES_URL = 'https://example.invalid/popcade';

function findObstacle() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get'))
    return 'it installs a .deb, which takes root and apt';
  if (existsSync(INSTALL_FOLDER)) return 'it would remove the Popcade that is installed';
  return inject('obstacles').electron && 'Electron cannot run';
}

const obstacle = findObstacle();
if (obstacle && process.env.POPCADE_REQUIRE_E2E === '1')
  throw new Error(`No package test, because ${obstacle}.`);
if (obstacle) console.warn(`Skipped the package test, because ${obstacle}.`);

const apt = (...args: string[]) => execFileSync('apt-get', ['-y', '-qq', '--no-install-recommends', ...args]);

/** Options for `spawn` that make an ordinary user with a home of their own. */
function newUser(files = {}) {
  const home = tempFolder(files);
  chownSync(home, AS_ORDINARY_USER.uid, AS_ORDINARY_USER.gid);
  return {
    ...AS_ORDINARY_USER,
    cwd: home,
    env: { HOME: home, DISPLAY: process.env.DISPLAY, PATH: '/usr/bin:/bin', LANG: 'C.UTF-8' },
  };
}

describe.skipIf(obstacle)('the installed .deb', () => {
  let output: string;
  const built = (ending: string) =>
    join(
      output,
      readdirSync(output).find((file) => file.endsWith(ending)),
    );

  beforeAll(() => {
    output = mkdtempSync(join(tmpdir(), 'popcade-dist-'));
    chmodSync(output, 0o755);
    execFileSync('npm', ['run', 'dist', '--', '--offline', '--output', output, '--files-url', FILES_URL], {
      cwd: ROOT,
    });
    apt('install', built('.deb'));
  });

  afterAll(() => {
    spawnSync('dpkg', ['--purge', 'popcade']);
    rmSync(output, { recursive: true });
  });

  test('holds only built files, in an archive under 20 MB', () => {
    const resources = join(INSTALL_FOLDER, 'resources');
    expect(readdirSync(resources).sort()).toEqual(['LICENSE', 'app.asar', 'app.asar.unpacked']);
    expect(existsSync(join(resources, 'app.asar.unpacked/out/renderer', FONTCONFIG_PATH))).toBe(true);
    expect(statSync(join(resources, 'app.asar')).size).toBeLessThan(20 * MEGABYTE);
    const files = listPackage(join(resources, 'app.asar'), { isPack: false });
    expect(files.filter((file) => !file.startsWith('/out') || /\.(map|tsx?)$/.test(file))).toEqual([
      '/package.json',
    ]);
  });

  test('has a valid entry among the games, an action for each, and an icon in every size', async () => {
    expect(await run('desktop-file-validate', [DESKTOP_FILE])).toBe('');
    const lines = readFileSync(DESKTOP_FILE, 'utf8').split('\n');
    expect(lines).toContain('Categories=Game;ArcadeGame;');
    for (const { id } of GAMES) expect(lines).toContain(`Exec=popcade --from-launcher --game ${id}`);
    expect(lines.filter((line) => line.startsWith('Comment'))).toHaveLength(LANGUAGES.length);
    expect(lines).toContain('Name[pt_BR]=Reação em Cadeia');
    const icon = (size) => `/usr/share/icons/hicolor/${size}x${size}/apps/popcade.png`;
    expect([16, 24, 32, 48, 64, 128, 256, 512].filter((size) => !existsSync(icon(size)))).toEqual([]);
  });

  test('has valid AppStream data, whose screenshots are files of the repository', async () => {
    const file = `/usr/share/metainfo/${APP_ID}.metainfo.xml`;
    await run('appstreamcli', ['validate', '--no-net', file]);
    expect(readFileSync(file, 'utf8').match(/<summary/g)).toHaveLength(LANGUAGES.length);
    for (const path of Object.keys(SCREENSHOTS)) {
      expect(readFileSync(file, 'utf8')).toContain(`<image>${FILES_URL}/${path}</image>`);
      expect(existsSync(join(ROOT, path)), path).toBe(true);
    }
  });

  test('cannot be run as Node, or with a debugger in its main process', async () => {
    const [off, on] = ['0', '1'].map((state) => state.charCodeAt(0));
    expect(await getCurrentFuseWire(join(INSTALL_FOLDER, 'popcade'))).toMatchObject({
      [FuseV1Options.RunAsNode]: off,
      [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
      [FuseV1Options.EnableNodeCliInspectArguments]: off,
      [FuseV1Options.OnlyLoadAppFromAsar]: on,
    });
    const user = newUser();
    expect(
      await run('popcade', ['--version'], { ...user, env: { ...user.env, ELECTRON_RUN_AS_NODE: '1' } }),
    ).toBe(version);
  });

  test('plays in the sandbox for an ordinary user, whose highscore outlasts a reinstall', async () => {
    const user = newUser();
    const first = await startInstalled('popcade', ['--game', 'chain-reaction'], user);
    const { processInfo } = await (
      await first.browser.newBrowserCDPSession()
    ).send('SystemInfo.getProcessInfo');
    await button(first.page, 'Play').waitFor();
    const status = readFileSync(
      `/proc/${processInfo.find(({ type }) => type === 'renderer').id}/status`,
      'utf8',
    );
    expect(status).toMatch(/^Seccomp:\s+2$/m);
    expect(status).toMatch(/^NSpid:\s+\d+\s+\d+/m);

    await run('popcade', ['--game', 'balloon-pop'], user);
    await first.page.getByRole('heading', { name: 'Balloon Pop', level: 1 }).waitFor();
    await startPlaying(first.page);
    const name = first.page.getByLabel('Name');
    for (let x = 0; !(await name.isVisible()); x = (x + 35) % 490)
      await first.page.mouse.click(5 + x, 110, { delay: 20 });
    await name.fill('Zoë');
    expect(await first.stop()).toMatchObject({ status: 0 });
    expect(readdirSync(join(user.cwd, '.config/Popcade'))).toContain('highscores.json');

    apt('purge', 'popcade');
    expect([INSTALL_FOLDER, DESKTOP_FILE].filter(existsSync)).toEqual([]);
    apt('install', built('.deb'));
    const { page } = await startInstalled('popcade', [], user);
    await press(page, 'Highscores');
    await page.getByRole('cell', { name: /^Zoë/ }).waitFor();
  });

  test('plays on with a read-only data folder, and saves the score when it can', async () => {
    const user = newUser();
    const data = join(user.cwd, 'data');
    writeFiles(data, { 'runs.json': nearlyLostRun() });
    const { page } = await startInstalled('popcade', ['--user-data-dir', data], user);
    await loseKeptRun(page);
    await expect
      .poll(() => noticesOf(page))
      .toContain(
        'Your latest results or changes are not saved yet. The system denies access. Popcade keeps trying.',
      );
    chmodSync(data, 0o777);
    await expect.poll(() => noticesOf(page)).toContain('Everything is saved now.');
    await expect.poll(() => readFileSync(join(data, 'highscores.json'), 'utf8')).toContain('nearly-lost');
  });

  test('opens a replay as a file manager does on a double click', async () => {
    const user = newUser({ 'é #1.popcade': replayOf('bubble-shooter') });
    expect(await run('gio', ['info', '-a', 'standard::content-type', 'é #1.popcade'], user)).toContain(
      REPLAY_TYPE.mimeType,
    );
    const { page } = await startInstalled('popcade', [], user);
    await seeHeading(page, 'Popcade');
    await run('gio', ['open', 'é #1.popcade'], user);
    await seeHeading(page, 'Replay of Bubble Shooter');
  });

  test('comes with a tar.gz that runs from a folder with an odd name', async () => {
    const user = newUser();
    const folder = join(user.cwd, 'mes jeux é #1 100%');
    await run('mkdir', [folder], user);
    await run('tar', ['-xzf', built('.tar.gz'), '-C', folder, '--strip-components=1'], user);
    const { page } = await startInstalled(join(folder, 'popcade'), ['--game', 'bubble-shooter'], user);
    await startPlaying(page);
  });
});
