import { app, dialog, shell, type BrowserWindow } from 'electron';
import { ENGLISH } from '#shared/text/english';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import type { Log } from '../files/log';
import type { PageLink } from './page-link';
import { PAGE_URL } from './security';

/** A page that has not connected by now never will. */
const START_WAIT_MS = 30_000;

/** After this many failures within the span, loading the page yet again is the player's call. */
const MAX_FAILURES = 3;
const FAILURE_SPAN_MS = 30_000;

/** Loads the page, and loads it again whenever it dies, so that the window never stays blank. */
export function keepPageAlive(window: BrowserWindow, link: PageLink, log: Log, t: Translate): void {
  const page = window.webContents;
  let recentFailures = 0;
  let startTimer: NodeJS.Timeout | undefined;

  function load(): void {
    if (window.isDestroyed()) return;
    startTimer = setTimeout(() => {
      if (!link.isConnected()) void askWhatNow({ id: 'page.did-not-start' });
    }, START_WAIT_MS);
    window.loadURL(PAGE_URL).catch((error: unknown) => log.add(`The page did not load: ${String(error)}`));
  }

  async function askWhatNow(trouble: Message): Promise<void> {
    log.add(ENGLISH.t(trouble));
    const buttons = [t('page.try-again'), t('page.open-log-and-quit')];
    const [message, detail] = [t('page.cannot-show'), t(trouble)];
    const { response } = await dialog.showMessageBox(window, { type: 'error', message, detail, buttons });
    if (response === 0) load();
    else await shell.openPath(log.path).finally(() => app.quit());
  }

  async function offerRestart(): Promise<void> {
    const answered = new AbortController();
    page.once('responsive', () => answered.abort());
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: t('page.not-responding'),
      buttons: [t('page.wait'), t('page.back-to-lobby')],
      cancelId: 0,
      signal: answered.signal,
    });
    if (response === 1) page.forcefullyCrashRenderer();
  }

  page.on('render-process-gone', (_event, { reason, exitCode }) => {
    const trouble: Message = { id: 'page.stopped', reason, code: String(exitCode) };
    clearTimeout(startTimer);
    link.disconnect();
    recentFailures++;
    setTimeout(() => recentFailures--, FAILURE_SPAN_MS);
    if (recentFailures >= MAX_FAILURES) return void askWhatNow(trouble);
    log.add(ENGLISH.t(trouble));
    link.notify({ id: 'page.crashed' });
    // Chromium is still clearing away the dead page.
    setImmediate(load);
  });
  // The page notices a lost picture by itself, and makes a new one.
  app.on('child-process-gone', (_event, { type, reason, exitCode }) => {
    if (type === 'GPU') log.add(`The GPU process stopped: ${reason}, exit code ${exitCode}.`);
  });
  page.on('did-navigate', () => link.disconnect());
  page.on('unresponsive', () => void offerRestart());
  page.on('preload-error', (_event, _path, error) => log.add(`The preload failed: ${String(error.stack)}`));
  load();
}
