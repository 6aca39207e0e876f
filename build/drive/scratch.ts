import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ElectronApplication, Page } from 'playwright-core';
import type { Size } from '#shared/engine/geometry';
import { launchElectron, type ElectronOptions } from './electron-app';

/** A running app. */
export interface Driven {
  electron: ElectronApplication;
  page: Page;
}

/** A folder with these files in it, which is removed when the script ends. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'popcade-'));
  process.setMaxListeners(0).on('exit', () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Starts an app, on an empty data folder unless one is given, uses it, and ends it. */
export async function withApp<T>(
  options: Partial<ElectronOptions>,
  use: (app: Driven) => Promise<T>,
): Promise<T> {
  const app = await launchElectron({ userDataDir: scratchFolder(), ...options });
  try {
    return await use(app);
  } finally {
    await app.electron.close();
  }
}

/** Gives the window's content a size. */
export async function resizeWindow({ electron, page }: Driven, size: Size): Promise<void> {
  await electron.evaluate(({ BrowserWindow }, { width, height }) => {
    BrowserWindow.getAllWindows()[0]?.setContentSize(width, height);
  }, size);
  await page.waitForFunction(({ width, height }) => innerWidth === width && innerHeight === height, size);
}
