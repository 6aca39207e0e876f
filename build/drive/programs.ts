import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import type { Found } from '../launcher/find-electron';

/** The project's folder. */
export const ROOT = resolve(import.meta.dirname, '../..');

/** Where a program is on the `PATH`, if it is. */
export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

/** An installed Chromium or Chrome; `POPCADE_CHROMIUM` names one that is somewhere else. */
export function findChromium(): Found {
  const path = [
    process.env.POPCADE_CHROMIUM,
    ...['google-chrome', 'chromium', 'chromium-browser'].map(findOnPath),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.PROGRAMFILES ?? '/', 'Google/Chrome/Application/chrome.exe'),
  ].find((candidate) => candidate && existsSync(candidate));
  return path ? { path } : { problem: 'neither Chromium nor Chrome is installed' };
}
