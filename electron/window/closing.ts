import { app, dialog, type BrowserWindow } from 'electron';
import type { Translate } from '#shared/text/translator';

async function playerGivesUp(window: BrowserWindow, t: Translate): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: t('closing.unsaved'),
    detail: t('closing.advice'),
    buttons: [t('closing.keep-playing'), t('closing.quit')],
    cancelId: 0,
  });
  return response === 1;
}

/** Holds the window open until `saveAll` is done. If that reports a loss, the player decides. */
export function saveBeforeClosing(
  window: BrowserWindow,
  t: Translate,
  saveAll: () => Promise<boolean>,
): void {
  let isClosing = false;
  let isOrdered = false;

  async function close(): Promise<void> {
    if (isClosing) return;
    isClosing = true;
    if ((await saveAll()) || isOrdered || (await playerGivesUp(window, t))) window.destroy();
    else isClosing = false;
  }

  /** The system, or a terminal, ends the app: nobody is there to ask. */
  function closeOnOrder(): void {
    isOrdered = true;
    void close();
  }

  window.on('close', (event) => {
    event.preventDefault();
    void close();
  });
  window.on('closed', () => app.quit());
  // Windows ends the process right after `session-end`. Here it waits, and goes on once the window has closed.
  window.on('query-session-end', (event) => {
    event.preventDefault();
    closeOnOrder();
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // `atomically` listens too, and would end the process at once.
    process.removeAllListeners(signal).on(signal, closeOnOrder);
  }
}
