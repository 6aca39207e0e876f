import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { findElectron } from '../../../build/launcher/find-electron';
import { tempFolder, writeFiles } from '../../support/folders';

const INSTALLER = `
  const fs = require('node:fs');
  fs.mkdirSync(__dirname + '/dist');
  fs.writeFileSync(__dirname + '/dist/binary', '');
  fs.writeFileSync(__dirname + '/path.txt', 'binary');`;

/** A project whose `electron` package has this installer and no binary yet. */
function project(installer = INSTALLER) {
  const root = realpathSync(tempFolder());
  writeFiles(join(root, 'node_modules/electron'), { 'package.json': {}, 'install.js': installer });
  return root;
}

const reach = vi.fn();

beforeEach(() => {
  vi.stubGlobal('fetch', reach.mockReset().mockResolvedValue(new Response()));
  vi.spyOn(console, 'error').mockImplementation(() => undefined);
  vi.stubEnv('DISPLAY', ':1');
  for (const name of Object.keys(process.env)) if (/electron_/i.test(name)) vi.stubEnv(name, undefined);
});

afterEach(() => void vi.unstubAllEnvs().unstubAllGlobals());

test('a missing binary is downloaded once', async () => {
  const root = project();
  const found = { path: join(root, 'node_modules/electron/dist/binary') };
  expect([await findElectron(root), await findElectron(root)]).toEqual([found, found]);
  expect(reach).toHaveBeenCalledOnce();
});

test('with no way to the download, none is started', async () => {
  reach.mockRejectedValue(new TypeError('fetch failed', { cause: new Error('getaddrinfo ENOTFOUND') }));
  expect(await findElectron(project())).toEqual({
    problem: 'it cannot be downloaded from github.com (getaddrinfo ENOTFOUND)',
  });
});

test('a mirror is tried even so', async () => {
  reach.mockRejectedValue(new TypeError('fetch failed'));
  vi.stubEnv('ELECTRON_MIRROR', 'a mirror');
  expect(await findElectron(project())).toHaveProperty('path');
});

test.each([
  ['throw new Error("ENOSPC: no space left on device")', 'failed (Error: ENOSPC: no space left on device)'],
  ['console.error(new TypeError("fetch failed").stack); process.exit(1)', 'failed (TypeError: fetch failed)'],
  ['console.error("Checksum mismatch"); process.exit(1)', 'failed (Checksum mismatch)'],
  ['process.exit(1)', 'failed (it gave no reason)'],
  [
    'console.error("Error [ERR_REQUIRE_ESM]: require() of ES Module"); process.exit(1)',
    `needs Node.js ^20.19 || >=22.12, and this is ${process.versions.node}`,
  ],
])('an installer that fails gives its own reason: %s', async (installer, reason) => {
  expect(await findElectron(project(installer))).toEqual({ problem: `its installer ${reason}` });
});

test('a folder that is named but holds no Electron is the reason given', async () => {
  const folder = tempFolder();
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  expect(await findElectron(project())).toEqual({ problem: `there is no Electron in ${folder}` });
});
