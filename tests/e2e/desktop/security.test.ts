import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { GAMES } from '#shared/catalog';
import { ROOT } from '../../../build/drive/programs';
import { seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { tempFolder } from '../../support/folders';
import { t } from '../../support/text';

/** A server on loopback that counts who connects. */
async function listen() {
  const visits = { count: 0 };
  const server = createServer((_request, response) => response.end()).on('connection', () => visits.count++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { visits, url: `http://127.0.0.1:${server.address().port}/` };
}

test('the page is confined: no Node, script from text, permission, window, navigation or network', async ({
  launch,
}) => {
  const [{ page, electron, errors }, { visits, url }] = [await launch(), await listen()];
  await seeHeading(page, 'Popcade');
  const preferences = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
    webviewTag: false,
  });

  const found = await page.evaluate(async (elsewhere) => {
    const outcome = (promise) =>
      promise.then(
        (response) => response.status,
        () => 'refused',
      );
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ranText = true' }));
    return {
      node: ['require', 'process', 'Buffer'].filter((name) => name in window),
      bridge: Object.keys(window.popcadeHost).sort(),
      policy: (await fetch('/')).headers.get('content-security-policy'),
      ranText: 'ranText' in window,
      notifications: await Notification.requestPermission(),
      location: (await navigator.permissions.query({ name: 'geolocation' })).state,
      window: window.open(elsewhere),
      network: await outcome(fetch(elsewhere, { mode: 'no-cors' })),
      outside: await Promise.all(
        ['/..%2fmain%2findex.cjs', '/../main/index.cjs'].map((path) => outcome(fetch(path))),
      ),
    };
  }, url);
  expect(found).toEqual({
    node: [],
    bridge: [
      'connect',
      'copyText',
      'languageWishes',
      'listBackups',
      'load',
      'logError',
      'openFile',
      'quit',
      'readBackup',
      'save',
      'saveFile',
      'setStatus',
      'toggleFullScreen',
    ],
    policy: expect.stringMatching(/^default-src 'self';(?!.*(unsafe|http|\*))/),
    ranText: false,
    notifications: 'denied',
    location: 'denied',
    window: null,
    network: 'refused',
    outside: ['refused', 'refused'],
  });

  const navigation = await electron.evaluate(
    ({ webContents }, elsewhere) =>
      new Promise((resolve) => {
        const [contents] = webContents.getAllWebContents();
        contents.once('will-navigate', (event) => resolve({ isRefused: event.defaultPrevented }));
        void contents.executeJavaScript(`location.href = '${elsewhere}'`);
      }),
    url,
  );
  expect(navigation).toEqual({ isRefused: true });
  // Past the page's policy, the session refuses too.
  await expect(electron.evaluate(({ net }, elsewhere) => net.fetch(elsewhere), url)).rejects.toThrow(
    'BLOCKED',
  );
  expect([visits.count, electron.windows().length]).toEqual([0, 1]);
  expect(errors.splice(0).join()).toContain('Content Security Policy');
});

test('a request with a bad payload, or from another window, is refused', async ({ launch }) => {
  const { page, electron, userDataDir } = await launch();
  await seeHeading(page, 'Popcade');
  const outcomes = await page.evaluate(async () => {
    const host = window.popcadeHost;
    const requests = [
      host.readBackup('../highscores'),
      host.save({ other: [] }),
      host.save({ entries: [{ score: 'lots' }] }),
      host.openFile('/a/path'),
      host.saveFile('replay', 'name', 7),
    ];
    return (await Promise.allSettled(requests)).map(({ status }) => status);
  });
  expect(outcomes).toEqual(Array(5).fill('rejected'));
  expect(readdirSync(userDataDir).filter((file) => file.includes('.json'))).toEqual([]);

  const answer = await electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const { webContents } = new BrowserWindow({ show: false, webPreferences: { preload } });
      await webContents.loadURL('about:blank');
      return webContents.executeJavaScript('popcadeHost.load().catch(String)');
    },
    join(ROOT, 'out/preload/index.cjs'),
  );
  expect(answer).toContain('Unknown sender');
});

test('starting, playing every game and quitting makes no request and opens no socket', async ({ launch }) => {
  const netLog = join(tempFolder(), 'net-log.json');
  const app = await launch({ args: [`--log-net-log=${netLog}`] });
  for (const { title } of GAMES) {
    await app.menu(t(title));
    await app.page.getByRole('heading', { name: t(title), level: 1 }).waitFor();
    await startPlaying(app.page);
  }
  await app.quit();
  const { constants, events } = JSON.parse(readFileSync(netLog, 'utf8'));
  const kinds = Object.keys(constants.logSourceType).filter((name) => /URL_REQUEST|SOCKET/.test(name));
  expect(kinds).toContain('URL_REQUEST');
  expect(
    events.filter(({ source }) => kinds.some((name) => constants.logSourceType[name] === source.type)),
  ).toEqual([]);
});
