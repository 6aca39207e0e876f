import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { downloadElectron } from './download-electron';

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
  const problem = override || binaryIn(folder) ? undefined : await downloadElectron(folder);
  const path = binaryIn(folder);
  if (path) return { path };
  return { problem: problem ?? `there is no Electron in ${override || join(folder, 'dist')}` };
}
