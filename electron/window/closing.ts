import { app, dialog, type BrowserWindow } from 'electron';

async function playerGivesUp(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest scores or levels are not saved yet.',
    detail: 'Popcade keeps trying while it is open. You can also save them elsewhere from the File menu.',
    buttons: ['Keep Playing', 'Quit Without Them'],
    cancelId: 0,
  });
  return response === 1;
}

/** Holds the window open until `saveAll` is done. If that reports a loss, the player decides. */
export function saveBeforeClosing(window: BrowserWindow, saveAll: () => Promise<boolean>): void {
  let isClosing = false;
  let isOrdered = false;

  async function close(): Promise<void> {
    if (isClosing) return;
    isClosing = true;
    if ((await saveAll()) || isOrdered || (await playerGivesUp(window))) window.destroy();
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
  window.on('session-end', closeOnOrder);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // `atomically` listens too, and would end the process at once.
    process.removeAllListeners(signal).on(signal, closeOnOrder);
  }
}
