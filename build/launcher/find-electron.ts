import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A network that swallows requests must not keep the player waiting. */
const REACH_WAIT_MS = 4000;
const DOWNLOAD_WAIT_MS = 10 * 60_000;
const DOWNLOAD_SOURCE = 'https://github.com/electron/electron/releases';

/** Settings that send the download another way, which only the download itself can try. */
const DETOURS = ['ELECTRON_MIRROR', 'npm_config_electron_mirror', 'ELECTRON_GET_USE_PROXY'];

/** Chromium's sandbox refuses to run as root; everyone else keeps it. */
export const ROOT_SWITCHES = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** A program's path, or why there is none, as a clause. */
export type Found = { path: string } | { problem: string };

function packageFolder(root: string): string | undefined {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Where the `electron` package would find its binary. Importing it to ask would start a download. */
function binaryIn(folder: string): string | undefined {
  const pathFile = join(folder, 'path.txt');
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron';
  const path = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
  return existsSync(path) ? path : undefined;
}

async function download(folder: string): Promise<void> {
  if (!DETOURS.some((name) => process.env[name])) {
    await fetch(DOWNLOAD_SOURCE, { method: 'HEAD', signal: AbortSignal.timeout(REACH_WAIT_MS) });
  }
  console.error('Downloading Electron, once…');
  const options = { stdio: 'ignore', timeout: DOWNLOAD_WAIT_MS } as const;
  await once(spawn(process.execPath, [join(folder, 'install.js')], options), 'exit');
}

/** Whether a window can open here. */
export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** The Electron that belongs to the package at `root`, downloaded first if need be. */
export async function findElectron(root: string): Promise<Found> {
  if (!hasDisplay()) return { problem: 'there is no display' };
  const folder = packageFolder(root);
  if (!folder) return { problem: 'the electron package is not installed' };
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!override && !binaryIn(folder)) await download(folder).catch(() => undefined);
  const path = binaryIn(folder);
  if (path) return { path };
  return { problem: override ? `there is no Electron in ${override}` : 'its binary cannot be downloaded' };
}
