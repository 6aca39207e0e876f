import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { Log } from '../files/log';
import type { PageLink } from '../page-link';
import { PAGE_URL } from '../security';

/** A page that has not connected by now never will. */
const START_WAIT_MS = 30_000;

/** After this many failures within the span, loading the page yet again is the player's call. */
const MAX_FAILURES = 3;
const FAILURE_SPAN_MS = 30_000;

/** Loads the page, and loads it again whenever it dies, so that the window never stays blank. */
export function keepPageAlive(window: BrowserWindow, link: PageLink, log: Log): void {
  const page = window.webContents;
  let recentFailures = 0;
  let startTimer: NodeJS.Timeout | undefined;

  function load(): void {
    if (window.isDestroyed()) return;
    startTimer = setTimeout(() => {
      if (!link.isConnected()) void askWhatNow('The page did not start.');
    }, START_WAIT_MS);
    window.loadURL(PAGE_URL).catch((error: unknown) => log.add(`The page did not load: ${String(error)}`));
  }

  async function askWhatNow(detail: string): Promise<void> {
    log.add(detail);
    const buttons = ['Try Again', 'Open Log and Quit'];
    const message = 'Popcade cannot show its window.';
    const { response } = await dialog.showMessageBox(window, { type: 'error', message, detail, buttons });
    if (response === 0) load();
    else await shell.openPath(log.path).finally(() => app.quit());
  }

  async function offerRestart(): Promise<void> {
    const answered = new AbortController();
    page.once('responsive', () => answered.abort());
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: 'Popcade is not responding.',
      buttons: ['Wait', 'Back to the Lobby'],
      cancelId: 0,
      signal: answered.signal,
    });
    if (response === 1) page.forcefullyCrashRenderer();
  }

  page.on('render-process-gone', (_event, { reason, exitCode }) => {
    const detail = `The page stopped: ${reason}, exit code ${exitCode}.`;
    clearTimeout(startTimer);
    link.disconnect();
    recentFailures++;
    setTimeout(() => recentFailures--, FAILURE_SPAN_MS);
    if (recentFailures >= MAX_FAILURES) return void askWhatNow(detail);
    log.add(detail);
    link.notify('Popcade crashed and has started again; your highscores are safe.');
    // Chromium is still clearing away the dead page.
    setImmediate(load);
  });
  page.on('did-navigate', () => link.disconnect());
  page.on('unresponsive', () => void offerRestart());
  page.on('preload-error', (_event, _path, error) => log.add(`The preload failed: ${String(error.stack)}`));
  load();
}
