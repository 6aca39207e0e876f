// `npm run dist`: this system's installers. With `--offline`, the Linux ones that need no downloaded tool.
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration } from 'electron-builder';
import { findOnPath, ROOT } from '../drive/programs';
import { CONFIG } from './config';
import { packDebian } from './debian-package';

/** Packs the Electron in this folder instead of the official one. */
function withElectronFrom(folder: string): Configuration {
  return {
    electronDist: folder,
    electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim(),
    // The builder removes this only from an Electron that it downloaded.
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true }),
  };
}

const { values } = parseArgs({
  options: { offline: { type: 'boolean' }, output: { type: 'string', default: 'dist' } },
});
const output = resolve(values.output);
const config = { ...CONFIG, directories: { ...CONFIG.directories, output } };

if (values.offline) {
  const sevenZip = findOnPath('7za');
  if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip;
  else console.warn('Skipped the tar.gz, because there is no 7za.');
  // The builder's own level takes minutes, for a tenth less.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  const electronFolder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  await build({
    projectDir: ROOT,
    linux: [sevenZip ? 'tar.gz' : 'dir'],
    config: { ...config, ...(electronFolder && withElectronFrom(electronFolder)) },
  });
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`;
  console.log(`Built ${packDebian(join(output, unpacked), output)}`);
} else {
  await build({ projectDir: ROOT, publish: 'never', config });
}
