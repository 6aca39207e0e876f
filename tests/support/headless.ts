// The real run code with no window: a test stands in for the screen's frames and for the player.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { suggestTargets } from '#shared/saved/import-targets';
import type { StorageBackend } from '#shared/storage/disk';
import { storageCalls } from '#shared/storage/host-calls';
import { Store } from '#shared/storage/store';
import { runCommand } from '../../renderer/actions/commands';
import { arrivalsFrom, importArrivals, whyNotImport } from '../../renderer/actions/exports';
import { followState } from '../../renderer/actions/follow-state';
import { play, RANKED, resume } from '../../renderer/actions/launch';
import { restart } from '../../renderer/actions/play-again';
import { createNavigation } from '../../renderer/actions/navigation';
import { createDevices } from '../../renderer/input/devices';
import { RunStore } from '../../renderer/play/run-store';
import { openLanguage } from '../../renderer/state/language';
import { createNotices } from '../../renderer/state/notices';
import { createSavedData } from '../../renderer/state/saved-data';
import { backendOn, fixturePath, memoryDisk, type Folder } from './memory-storage';

const FRAME_SECONDS = 1 / 60;
const ignore = () => undefined;

/** The page's stores, joined to a host's store on this backend. */
export async function startServices(backend: StorageBackend) {
  const held = [];
  let send = (command) => void held.push(command);
  const storage = { ...backend, send: (command) => send(command) };
  const store = new Store(storage);
  const calls = storageCalls(storage, store);
  const host = {
    ...calls,
    /** The answers to the saves so far. */
    saves: [],
    save: (change) => host.saves[host.saves.push(calls.save(change)) - 1],
    setStatus: ignore,
  };
  const saved = createSavedData(host);
  await saved.load();
  const language = await openLanguage({ system: [] }, async () => ignore);
  const services = {
    host,
    saved,
    language,
    runs: new RunStore(saved),
    notices: createNotices(language.text.t),
    navigation: createNavigation(),
    devices: createDevices(saved.settings),
    sound: { setVolumes: ignore, setMusic: ignore, setTension: ignore, prepareEffects: ignore },
    editors: new Map(),
    stages: { load: async () => undefined },
  };
  followState(services);
  send = (command) => void runCommand(services, command);
  held.forEach(send);
  return { services, store };
}

/** Presses the button of the open question that goes ahead. */
export function confirm({ navigation }) {
  const { onConfirm } = navigation.dialogs.peek().at(-1);
  navigation.closeDialog();
  onConfirm();
}

/** Presses Import in the open preview, with the owners that it suggests. It returns why that is refused, if it is. */
export function acceptImport(services) {
  const { fileName, file } = services.navigation.dialogs.peek().at(-1);
  const targets = suggestTargets(services.saved.household.peek(), file.household);
  const arrivals = arrivalsFrom(services, file.household, targets);
  const refusal = whyNotImport(services, arrivals);
  services.navigation.closeDialog();
  if (!refusal) importArrivals(services, fileName, arrivals);
  return refusal;
}

/** The command that opens a text as a file. */
export const opening = (text: string | Buffer, name = 'export.json') => ({
  type: 'file',
  file: { name, bytes: Buffer.from(text) },
});

/** The command that opens a file in `tests/fixtures/`. */
export const openingFixture = (path: string) => opening(readFileSync(fixturePath(path)), basename(path));

/** Starts the arcade on a folder of saved files. */
export async function openArcade(folder: Folder = new Map(), alsoFaked: 'Date'[] = []) {
  vi.useFakeTimers({ toFake: ['setTimeout', ...alsoFaked] }).setTimerTickMode('nextTimerAsync');
  onTestFinished(() => void vi.useRealTimers());
  const disk = memoryDisk(folder);
  const { services, store } = await startServices(backendOn(disk));
  const { saved, host, navigation } = services;
  host.openFile = vi.fn();
  host.saveFile = vi.fn(async (_kind, name) => ({ name, isWritten: true }));
  const session = () => navigation.session.peek();
  const command = (asked) => Promise.resolve(runCommand(services, asked)).then(settle);

  async function settle() {
    await vi.runAllTimersAsync();
    await store.sync();
  }

  return {
    services,
    disk,
    session,
    command,
    changeSettings: saved.changeSettings,
    showLobby: navigation.showLobby,
    keptRunsOf: (game: string) => services.runs.keptRunsOf(game),
    play: (choices) => play(services, { purpose: RANKED, ...choices }).then(settle),
    resume: (kept) => resume(services, kept).then(settle),
    restart: () => restart(services).then(settle),
    /** Goes ahead with the open question, and waits for the screen that it leads to, if it is to lead to one. */
    async confirm({ leadsOn = false } = {}) {
      const before = navigation.screen.peek();
      confirm(services);
      if (leadsOn) await vi.waitUntil(() => navigation.screen.peek() !== before);
      await settle();
    },
    playAs: (name: string) => command({ type: 'player-named', name }),
    /** One list of the saved data. */
    saved: (list: string) => saved.household.peek()[list],
    notices: () => services.notices.shown.peek(),
    /** The text of an export. */
    exported: () => command({ type: 'export-highscores' }).then(() => host.saveFile.mock.lastCall[2]),
    /** Opens an export, and presses Import. */
    import: (asked) => command(asked).then(() => acceptImport(services)),
    /** Runs frames for so many seconds, or until the game stops. */
    async pass(seconds: number) {
      const frames = Math.round(seconds / FRAME_SECONDS);
      for (let frame = 0; frame < frames && session().motion.peek() === 'running'; frame++) {
        session().advance(FRAME_SECONDS);
        vi.runAllTimers();
      }
      await settle();
    },
    quit: () => settle().then(() => store.close()),
    /** Starts another arcade on what this one has written, as after a crash. */
    reopen: () => settle().then(() => openArcade(new Map(folder))),
  };
}
