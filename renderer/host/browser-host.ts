import type { Command } from '#shared/host/command';
import type { Host } from '#shared/host/host';
import { storageCalls } from '#shared/storage/host-calls';
import { Store } from '#shared/storage/store';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import { downloadFile, uploadFile } from './browser-files';
import { takeStartCommands } from './browser-start';
import { toggleFullScreen } from './full-screen';
import { browserStorage } from './local-storage';
import { mountPageMenu } from './page-menu';
import { ownSavedData } from './tab-lock';
import { createWakeLock } from './wake-lock';

/** The host for a browser: `localStorage`, downloads and a menu bar in the page. */
export function createBrowserHost(root: HTMLElement, t: Translate): Host {
  const held: Command[] = [];
  let send = (command: Command): void => void held.push(command);
  let beforeClose: (() => void) | undefined;
  let updateMenu: Host['setStatus'] | undefined;
  const notify = (message: Message): void => send({ type: 'notice', message });
  const keepScreenOn = createWakeLock();
  const storage = browserStorage((command) => send(command));
  const store = new Store(storage);

  function saveAll(): Promise<boolean> {
    beforeClose?.();
    return store.close();
  }

  const owning = ownSavedData(root, t, saveAll);
  return {
    ...storageCalls(storage, store),
    load: () => owning.then(() => store.load()),
    openFile: () => uploadFile(notify),
    saveFile(_kind, name, text) {
      downloadFile(name, text);
      return Promise.resolve({ name, isWritten: false });
    },
    copyText: (text) => navigator.clipboard.writeText(text),
    setStatus(status) {
      (updateMenu ??= mountPageMenu(t, (command) => send(command)))(status);
      keepScreenOn(status.isMoving);
    },
    toggleFullScreen,
    logError: (details) => console.error(details),
    connect(onCommand, onClosing) {
      send = onCommand;
      beforeClose = onClosing;
      addEventListener('pagehide', () => void saveAll());
      addEventListener('beforeunload', (event) => store.isUnsaved && event.preventDefault());
      addEventListener('storage', () => void store.sync());
      document.addEventListener('fullscreenchange', () =>
        send({ type: 'full-screen', isOn: document.fullscreenElement !== null }),
      );
      [...held, ...takeStartCommands()].forEach(send);
    },
  };
}
