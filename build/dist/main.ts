// `npm run dist`: this system's installers. With `--offline`, the Linux ones that need no downloaded tool.
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { build, type Configuration } from 'electron-builder';
import { findOnPath, ROOT } from '../drive/programs';
import { CONFIG } from './config';
import { packDebian } from './linux/debian-package';

/** Packs the Electron in this folder instead of the official one. */
function withElectronFrom(folder: string): Configuration {
  return {
    electronDist: folder,
    electronVersion: readFileSync(join(folder, 'version'), 'utf8').trim(),
    // The builder removes this only from an Electron that it downloaded.
    afterExtract: ({ appOutDir }) => rmSync(join(appOutDir, 'resources/default_app.asar'), { force: true }),
  };
}

/** Builds the Linux targets whose tools are on this machine. */
async function buildOffline(config: Configuration): Promise<void> {
  const targets = ['dir'];
  const sevenZip = findOnPath('7za');
  if (sevenZip) {
    process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip;
    targets.push('tar.gz');
  } else {
    console.warn('Skipped the tar.gz, because there is no 7za.');
  }
  if (process.env.APPIMAGE_TOOLS_PATH) targets.push('AppImage');
  // The builder's own level takes minutes, for a tenth less.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  const electronFolder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  await build({
    projectDir: ROOT,
    publish: 'never',
    linux: targets,
    config: { ...config, ...(electronFolder && withElectronFrom(electronFolder)) },
  });
}

const { values } = parseArgs({
  options: {
    offline: { type: 'boolean', default: false },
    output: { type: 'string', default: 'dist' },
    'files-url': { type: 'string' },
  },
});
const output = resolve(values.output);
const filesUrl = values['files-url'] === undefined ? undefined : new URL(values['files-url']);
const config = { ...CONFIG, directories: { ...CONFIG.directories, output } };

if (values.offline) await buildOffline(config);
else await build({ projectDir: ROOT, publish: 'never', config });

if (process.platform === 'linux' && findOnPath('dpkg-deb')) {
  const unpacked = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  console.log(`Built ${packDebian({ unpacked, output, filesUrl, isQuick: values.offline })}`);
  if (!filesUrl)
    console.warn('It names no screenshots for software centres, because --files-url was not given.');
} else if (process.platform === 'linux') {
  console.warn('Skipped the .deb, because there is no dpkg-deb.');
}
