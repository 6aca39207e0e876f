import { existsSync } from 'node:fs';
import { app, BrowserWindow, powerMonitor, shell } from 'electron';
import type { Status } from '#shared/host/host';
import type { HostAction } from '#shared/host/menu';
import { storageCalls } from '#shared/storage/host-calls';
import { Store } from '#shared/storage/store';
import type { Language } from '#shared/text/languages';
import icon from '../assets/icons/256x256.png?asset';
import { fileDialogs } from './files/dialogs';
import { folderStorage } from './files/folder-storage';
import type { Log } from './files/log';
import { openLanguage, readWishes } from './language';
import { installMenu } from './native-menu';
import type { PageLink } from './page/page-link';
import { answerRequests } from './page/requests';
import { secureSession, WEB_PREFERENCES } from './page/security';
import { saveBeforeClosing } from './window/closing';
import { DEFAULT_SIZE } from './window/fit';
import { followFullScreen } from './window/full-screen';
import { keepPageAlive } from './page/keep-alive';
import { manageSize } from './window/sizing';
import { createWakeLock } from './window/wake-lock';
import { openWindowFile } from './window/window-file';

async function showLog(log: Log, link: PageLink): Promise<void> {
  if (!existsSync(log.path)) log.add('No errors so far.');
  if (await shell.openPath(log.path)) link.notify({ id: 'error.log-not-opened', log: log.path });
}

function pauseWhenAway(window: BrowserWindow, link: PageLink): void {
  const tell = (type: 'pause' | 'focused'): void => {
    if (link.isConnected()) link.send({ type });
  };
  const pause = (): void => tell('pause');
  window.on('focus', () => tell('focused'));
  window.on('blur', pause).on('minimize', pause).on('hide', pause);
  // Also on waking: the page may have been stopped before it heard of the sleep.
  powerMonitor.on('suspend', pause).on('resume', pause).on('lock-screen', pause);
}

/** Opens the app's one window, with its menu and its saved files. `forced` is the language of `--lang`. */
export async function openArcade(link: PageLink, log: Log, forced: Language | undefined): Promise<void> {
  const storage = folderStorage(app.getPath('userData'), link.send);
  const store = new Store(storage);
  // The first call reads the files, while Chromium is still starting.
  void store.sync();
  const [windowFile, mainLanguage] = await Promise.all([
    openWindowFile(storage),
    openLanguage(forced),
    app.whenReady(),
  ]);
  const { t } = mainLanguage;

  const hostActions: Record<HostAction, () => void> = {
    'full-screen': () => window.setFullScreen(!window.isFullScreen()),
    'actual-size': () => sizing.actualSize(),
    'open-log': () => void showLog(log, link),
    quit: () => app.quit(),
  };
  const updateMenu = installMenu(t, (action) => {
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
  keepPageAlive(window, link, log, t);
  const updateMenuBar = followFullScreen(window, (isOn) =>
    link.sendToEveryPage({ type: 'full-screen', isOn }),
  );
  const showInMenu = (status: Partial<Status>): void => {
    updateMenu(status);
    updateMenuBar();
  };
  const sizing = manageSize(window, windowFile.lastChoice, (choice) => void windowFile.save(choice));
  window.show();
  window.on('focus', () => void store.sync());

  const keepScreenOn = createWakeLock();
  // A page that has died tells of no end to its game.
  window.webContents.on('render-process-gone', () => {
    keepScreenOn(false);
    showInMenu({ isGuarded: false });
  });
  answerRequests(window.webContents, {
    saved: storageCalls(storage, store),
    link,
    log,
    dialogs: fileDialogs(window, t, link.notify),
    languageWishes: () => readWishes(forced),
    toggleFullScreen: hostActions['full-screen'],
    quit: hostActions.quit,
    onStatus({ language, ...status }) {
      showInMenu(status);
      void mainLanguage.use(language).then((inUse) => showInMenu({ language: inUse }));
      sizing.showField(status.field);
      keepScreenOn(status.isMoving);
    },
  });
  pauseWhenAway(window, link);
  saveBeforeClosing(window, t, async () => {
    sizing.settle();
    await link.prepareToClose();
    const [isSaved] = await Promise.all([store.close(), windowFile.save()]);
    return isSaved;
  });
}
