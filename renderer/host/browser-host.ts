import type { Command } from '#shared/host/command';
import { parseCommandLine, playCommand } from '#shared/host/command-line';
import type { Host } from '#shared/host/host';
import { openSavedFiles } from '#shared/storage/saved-files';
import type { Message } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import { downloadFile, uploadFile } from './browser-files';
import { browserStorage } from './local-storage';
import { mountPageMenu } from './page-menu';

/** What the address asks for, as in `?game=chain-reaction&level=5`. It is asked once: a reload starts afresh. */
function takeStartCommand(): Command | undefined {
  const args = Array.from(new URLSearchParams(location.search), ([name, value]) => `--${name}=${value}`);
  history.replaceState(undefined, '', location.pathname);
  const commandLine = parseCommandLine(args);
  if (commandLine.kind === 'error') return { type: 'notice', message: commandLine.message };
  return commandLine.kind === 'start' ? playCommand(commandLine.start) : undefined;
}

/** The host for a browser: `localStorage`, downloads and a menu bar in the page. */
export function createBrowserHost(t: Translate): Host {
  const held: Command[] = [];
  let send = (command: Command): void => void held.push(command);
  const notify = (message: Message): void => send({ type: 'notice', message });
  const files = openSavedFiles(browserStorage(notify));

  return {
    load: (name) => files[name].load(),
    async save(name, data) {
      await files[name].save(data);
    },
    openFile: () => uploadFile(notify),
    saveFile(_kind, suggestedName, text) {
      downloadFile(suggestedName, text);
      return Promise.resolve(suggestedName);
    },
    setStatus: mountPageMenu(t, (command) => send(command)),
    logError: (details) => console.error(details),
    connect(onCommand, beforeClose) {
      send = onCommand;
      addEventListener('pagehide', beforeClose);
      addEventListener('storage', () => send({ type: 'reload-saved' }));
      for (const command of [...held, takeStartCommand()]) if (command) send(command);
    },
  };
}
