// The real run code with no window: a test stands in for the screen's frames and for the player.
import { onTestFinished, vi } from 'vitest';
import { documentNameSchema } from '#shared/saved/documents';
import { openSavedFiles } from '#shared/storage/saved-files';
import { runCommand } from '../../renderer/actions/commands';
import { play, RANKED, restart, resume } from '../../renderer/actions/launch';
import { createNavigation } from '../../renderer/actions/navigation';
import { createDevices } from '../../renderer/input/devices';
import { RunStore } from '../../renderer/play/run-store';
import { createNotices } from '../../renderer/state/notices';
import { createSavedData } from '../../renderer/state/saved-data';
import { t } from './text';

const FRAME_SECONDS = 1 / 60;

/** Starts the arcade on a folder of saved files, which is a map from their names to their texts. */
export async function openArcade(folder = new Map<string, string>()) {
  vi.useFakeTimers({ toFake: ['setTimeout'] }).setTimerTickMode('nextTimerAsync');
  onTestFinished(() => void vi.useRealTimers());
  const files = openSavedFiles({
    disk: {
      read: async (file) => folder.get(file),
      write: async (file, text) => void folder.set(file, text),
      rename: async () => undefined,
    },
    notify: (notice) => {
      throw new Error(t(notice));
    },
    after: () => undefined,
    now: () => new Date().toISOString(),
  });
  const host = {
    load: (name) => files[name].load(),
    save: (name, data) => files[name].save(data),
    openFile: vi.fn(),
    saveFile: vi.fn(async (_kind, name) => name),
  };
  const saved = createSavedData(host);
  await saved.load();
  const services = {
    host,
    saved,
    runs: new RunStore(saved),
    notices: createNotices(t),
    navigation: createNavigation(),
    devices: createDevices(saved.settings),
    editors: new Map(),
    loadStage: async () => undefined,
  };
  const session = () => services.navigation.session.peek();

  async function settle() {
    await vi.runAllTimersAsync();
    await Promise.all(documentNameSchema.options.map((name) => files[name].flush()));
  }

  return {
    services,
    session,
    changeSettings: saved.changeSettings,
    showLobby: services.navigation.showLobby,
    keptRunsOf: (game: string) => services.runs.keptRunsOf(game),
    play: (choices) => play(services, { purpose: RANKED, ...choices }).then(settle),
    resume: (kept) => resume(services, kept).then(settle),
    restart: () => restart(services).then(settle),
    command: (command) => Promise.resolve(runCommand(services, command)).then(settle),
    saved: (name: string) => saved[name].peek(),
    /** Runs frames for so many seconds, or until the game stops. */
    async pass(seconds: number) {
      const frames = Math.round(seconds / FRAME_SECONDS);
      for (let frame = 0; frame < frames && session().motion.peek() === 'running'; frame++) {
        session().advance(FRAME_SECONDS);
        vi.runAllTimers();
      }
      await settle();
    },
    /** Starts another arcade on what this one has written, as after a crash. */
    reopen: () => settle().then(() => openArcade(new Map(folder))),
  };
}
