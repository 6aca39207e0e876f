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
  reach.mockRejectedValue(new TypeError('fetch failed'));
  expect(await findElectron(project())).toEqual({ problem: 'its binary cannot be downloaded' });
});

test('a mirror is tried even so', async () => {
  reach.mockRejectedValue(new TypeError('fetch failed'));
  vi.stubEnv('ELECTRON_MIRROR', 'a mirror');
  expect(await findElectron(project())).toHaveProperty('path');
});

test('a download that fails is the reason given', async () => {
  expect(await findElectron(project('process.exit(1)'))).toEqual({
    problem: 'its binary cannot be downloaded',
  });
});

test('a folder that is named but holds no Electron is the reason given', async () => {
  const folder = tempFolder();
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
  expect(await findElectron(project())).toEqual({ problem: `there is no Electron in ${folder}` });
});
