import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { findOnPath, ROOT } from '../../build/drive/programs';
import { seeHeading } from '../support/desktop-steps';
import { AS_ORDINARY_USER, tempFolder, writeFiles } from '../support/folders';
import { answerDialog, run, startInstalled, startProgram } from '../support/program';

const missing = ['lintian', 'man', 'mksquashfs', 'desktop-file-validate', 'xdotool'].filter(
  (name) => !findOnPath(name),
);
if (missing.length > 0) console.warn(`Skipped the installers' tests, for want of ${missing.join(', ')}.`);

/** The builder's AppImage tools, with an empty runtime: the image is then its file system alone. */
function makeAppImageTools(folder: string) {
  writeFiles(join(folder, 'runtimes'), { [`runtime-${process.arch}`]: '' });
  mkdirSync(join(folder, 'lib', process.arch), { recursive: true });
  for (const tool of ['mksquashfs', 'desktop-file-validate'])
    symlinkSync(findOnPath(tool), join(folder, tool));
  return folder;
}

/** Options for `spawn` as an ordinary user, whose own programs come first. */
function userWith(programs: Record<string, string> = {}) {
  const home = tempFolder(programs);
  for (const name of Object.keys(programs)) chmodSync(join(home, name), 0o755);
  chownSync(home, AS_ORDINARY_USER.uid ?? -1, AS_ORDINARY_USER.gid ?? -1);
  const env = { HOME: home, DISPLAY: process.env.DISPLAY, PATH: `${home}:/usr/bin:/bin`, LANG: 'C.UTF-8' };
  return { ...AS_ORDINARY_USER, cwd: home, env };
}

describe.skipIf(missing.length > 0 || inject('obstacles').electron)('the Linux installers', () => {
  let output: string;
  let appDir: string;
  const built = (ending: string) =>
    join(
      output,
      readdirSync(output).find((file) => file.endsWith(ending)),
    );

  beforeAll(() => {
    output = mkdtempSync(join(tmpdir(), 'popcade-dist-'));
    chmodSync(output, 0o755);
    const env = { ...process.env, APPIMAGE_TOOLS_PATH: makeAppImageTools(join(output, 'tools')) };
    execFileSync('npm', ['run', 'dist', '--', '--offline', '--output', output], { cwd: ROOT, env });
    appDir = join(output, 'AppDir');
    execFileSync('unsquashfs', ['-d', appDir, built('.AppImage')]);
  });

  afterAll(() => rmSync(output, { recursive: true }));

  test('the .deb passes lintian, and needs each of its overrides', async () => {
    const report = await run('lintian', [
      '--allow-root',
      '--fail-on',
      'error,warning',
      '--display-info',
      built('.deb'),
    ]);
    expect(report).not.toMatch(/(unused|mismatched)-override/);
  });

  test('its manual page has every option', async () => {
    const folder = tempFolder();
    await run('dpkg-deb', ['--extract', built('.deb'), folder]);
    const page = await run('man', ['-l', join(folder, 'usr/share/man/man6/popcade.6.gz')]);
    expect(page).toMatch(/--level N\s+start at this level, as a practice run/);
    expect(page).toMatch(/FILE\s+a level set or a replay/);
  });

  test('the AppImage has a valid desktop entry, and runs in the sandbox', async () => {
    const entry = join(appDir, 'popcade.desktop');
    expect(await run('desktop-file-validate', [entry])).toBe('');
    expect(readFileSync(entry, 'utf8')).toContain('Exec=AppRun --from-launcher %U');
    const { page, pid } = await startInstalled(join(appDir, 'AppRun'), [], userWith());
    await seeHeading(page, 'Popcade');
    expect(readFileSync(`/proc/${pid}/cmdline`, 'utf8')).not.toContain('no-sandbox');
  });

  test('where user namespaces are blocked, the AppImage stops, and points to the .deb', async () => {
    // The builder's start script asks this program.
    const user = userWith({ unshare: '#!/bin/sh\nexit 1' });
    const program = startProgram(join(appDir, 'AppRun'), [], user);
    await answerDialog(program.pid);
    expect(await program.ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Install Popcade’s .deb'),
    });
  });
});
