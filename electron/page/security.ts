import { join } from 'node:path';
import { app, protocol, session, type WebPreferences } from 'electron';
import { pageFileAt } from '../files/page-files';

const SCHEME = 'popcade';

/** Chromium's `net::ERR_FILE_NOT_FOUND`. */
const FILE_NOT_FOUND = -6;

/** Set by `npm run dev`. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;

/** The only page that the app ever shows. */
export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://app`}/`;

/** What the page may do: draw, play sound and call the preload's bridge. */
export const WEB_PREFERENCES: WebPreferences = {
  preload: join(__dirname, '../preload/index.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  devTools: !app.isPackaged,
  // It would download dictionaries.
  spellcheck: false,
};

/** Whether a URL belongs to the app's own page. */
export function isOwnUrl(url: string): boolean {
  return url.startsWith(PAGE_URL);
}

/** The part of the lock-down that Electron takes only before it is ready. */
export function secureApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  // Chromium's own traffic, such as the search for a proxy, passes no request filter.
  app.commandLine.appendSwitch('no-proxy-server');
  if (!DEV_SERVER) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-navigate', (event) => {
      const isDevReload = DEV_SERVER !== undefined && event.url === PAGE_URL;
      if (!isDevReload) event.preventDefault();
    });
  });
}

/** Serves the page, and refuses every permission, download and network request. */
export function secureSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());
  if (!DEV_SERVER) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'];
    defaultSession.webRequest.onBeforeRequest({ urls }, (_request, decide) => decide({ cancel: true }));
  }

  // `protocol.handle` pipes every byte through Node's web streams, which slows the start and costs memory.
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successor, `registerSource`, is not in Electron 41
  protocol.registerFileProtocol(SCHEME, ({ url }, respond) => {
    const file = isOwnUrl(url) && pageFileAt(join(__dirname, '../renderer'), new URL(url).pathname);
    respond(file || { error: FILE_NOT_FOUND });
  });
}
