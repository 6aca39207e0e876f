import { existsSync } from 'node:fs';
import { app, BrowserWindow, powerMonitor, shell } from 'electron';
import { gameOf } from '#shared/catalog';
import type { HostAction } from '#shared/menu';
import { openSavedFiles } from '#shared/storage/saved-files';
import { openSavedFile } from '#shared/storage/saved-file';
import icon from '../../assets/icons/256x256.png?asset';
import { fileDialogs } from '../files/dialogs';
import { folderStorage } from '../files/folder-storage';
import type { Log } from '../files/log';
import { installMenu } from '../native-menu';
import type { PageLink } from '../page-link';
import { answerRequests } from '../requests';
import { secureSession, WEB_PREFERENCES } from '../security';
import { saveBeforeClosing } from './closing';
import { DEFAULT_SIZE } from './fit';
import { keepPageAlive } from './keep-alive';
import { manageSize } from './sizing';
import { windowFormat } from './window-format';

async function showLog(log: Log, link: PageLink): Promise<void> {
  if (!existsSync(log.path)) log.add('No errors so far.');
  if (await shell.openPath(log.path)) link.notify(`No program would open the log, which is ${log.path}.`);
}

function pauseWhenAway(window: BrowserWindow, link: PageLink): void {
  const pause = (): void => {
    if (link.isConnected()) link.send({ type: 'pause' });
  };
  window.on('blur', pause).on('minimize', pause).on('hide', pause);
  // Also on waking: the page may have been stopped before it heard of the sleep.
  powerMonitor.on('suspend', pause).on('resume', pause).on('lock-screen', pause);
}

/** Opens the app's one window, with its menu and its saved files. */
export async function openArcade(link: PageLink, log: Log): Promise<void> {
  const storage = folderStorage(app.getPath('userData'), link.notify);
  const files = openSavedFiles(storage);
  const windowFile = openSavedFile(storage, 'window', windowFormat, "The window's size");
  const [lastChoice] = await Promise.all([windowFile.load(), app.whenReady()]);

  const hostActions: Record<HostAction, () => void> = {
    'full-screen': () => window.setFullScreen(!window.isFullScreen()),
    'actual-size': () => sizing.actualSize(),
    'open-log': () => void showLog(log, link),
    quit: () => app.quit(),
  };
  const updateMenu = installMenu((action) => {
    if (typeof action === 'string') hostActions[action]();
    else link.send(action);
  });

  secureSession();
  const window = new BrowserWindow({
    ...DEFAULT_SIZE,
    useContentSize: true,
    show: false,
    title: app.name,
    icon,
    backgroundColor: '#000',
    webPreferences: WEB_PREFERENCES,
  });
  keepPageAlive(window, link, log);
  const sizing = manageSize(window, lastChoice, (choice) => void windowFile.save(choice));
  window.show();

  answerRequests(window.webContents, {
    files,
    link,
    log,
    dialogs: fileDialogs(window, link.notify),
    onStatus(status) {
      updateMenu(status);
      sizing.showField(status.game && gameOf(status.game).field);
    },
  });
  pauseWhenAway(window, link);
  saveBeforeClosing(window, async () => {
    sizing.settle();
    await link.prepareToClose();
    const { highscores, draft, ...others } = files;
    const saving = [highscores, draft, windowFile, ...Object.values(others)].map((file) => file.flush());
    const [areScoresSaved = false, isDraftSaved = false] = await Promise.all(saving);
    return areScoresSaved && isDraftSaved;
  });
}
