import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { xdotool } from '../../build/drive/display';
import { clickMenu, launchElectron, type ElectronOptions } from '../../build/drive/electron-app';
import { folderDisk } from '../../electron/files/folder-disk';
import { watchPage, type App, type StartOptions } from './app';
import { tempFolder, writeFiles } from './folders';
import { householdOn } from './memory-storage';

/** The arcade in Electron. */
export interface ElectronApp extends App {
  electron: ElectronApplication;
  userDataDir: string;
  /** Its exit status, once it has ended. */
  ended: Promise<number | null>;
  /** Presses keys as a keyboard does, so that the native menu hears them: `ctrl+shift+l`. Needs xdotool. */
  pressReal(keys: string): Promise<void>;
  /** Makes the system's file dialogs answer with this path. */
  chooseInDialogs(path: string): Promise<void>;
  /** The largest size of the window's content that fits the screen's work area. */
  room(): Promise<{ width: number; height: number }>;
  /** Gives the window's content this size, as a player's drag does. */
  resize(width: number, height: number): Promise<void>;
  quit(): Promise<void>;
  /** Ends it with no chance to save. */
  kill(): Promise<void>;
}

/**
 * With no GPU, Chromium replaces its first GPU process and then its way of compositing, which takes away any WebGL
 * context made until then. A context waits for the process, and a screenshot for the compositor.
 */
export async function waitForGraphics(page: Page) {
  await page.locator('#app > *').first().waitFor();
  await page.evaluate(() => void new OffscreenCanvas(1, 1).getContext('webgl2'));
  await page.screenshot();
}

/** Starts the built app in Electron. It is ended with the test. */
export async function startInElectron(
  options: StartOptions & Partial<ElectronOptions> = {},
): Promise<ElectronApp> {
  const { userDataDir = tempFolder(), saved = {} } = options;
  writeFiles(userDataDir, saved);
  const { electron, page } = await launchElectron({ ...options, userDataDir });
  const child = electron.process();
  const ended = new Promise<number | null>((resolve) => child.once('exit', resolve));
  const errors: string[] = [];
  watchPage(page, errors);
  // On Windows the child is a shell, which Electron would outlive.
  const pid = await electron.evaluate(() => process.pid);

  async function kill() {
    process.kill(pid, 'SIGKILL');
    await ended;
  }
  async function quit() {
    await electron.close();
    await ended;
  }
  onTestFinished(async () => {
    // A quit would wait on the player if something were unsaved.
    await electron.evaluate(({ app }) => app.exit()).catch(() => undefined);
    child.kill('SIGKILL');
    await ended;
    expect(errors).toEqual([]);
  });
  if (options.args?.includes('webgl')) await waitForGraphics(page);

  return {
    electron,
    page,
    errors,
    userDataDir,
    ended,
    quit,
    kill,
    menu: (label) => clickMenu(electron, label),
    async saved(file) {
      const path = join(userDataDir, file);
      return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
    },
    household: () => householdOn(folderDisk(userDataDir)),
    async restart(args = []) {
      await quit();
      return startInElectron({ ...options, userDataDir, args, saved: {} });
    },
    async pressReal(keys) {
      const isFocused = () => electron.evaluate(({ BrowserWindow }) => !!BrowserWindow.getFocusedWindow());
      await expect.poll(isFocused).toBe(true);
      await xdotool('key', keys);
    },
    async chooseInDialogs(path) {
      await electron.evaluate(({ dialog }, filePath) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      }, path);
    },
    room: () =>
      electron.evaluate(({ BrowserWindow, screen }) => {
        const [window] = BrowserWindow.getAllWindows();
        const [outer, inner] = [window.getBounds(), window.getContentBounds()];
        const { width, height } = screen.getDisplayMatching(outer).workArea;
        return { width: width - (outer.width - inner.width), height: height - (outer.height - inner.height) };
      }),
    async resize(width, height) {
      await electron.evaluate(
        ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setContentSize(size.width, size.height),
        { width, height },
      );
      await page.waitForFunction(([w, h]) => innerWidth === w && innerHeight === h, [width, height]);
    },
  };
}
