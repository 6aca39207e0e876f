// The real run code with no window: a test stands in for the screen's frames and for the player.
import { onTestFinished, vi } from 'vitest';
import { gameOf } from '#shared/catalog';
import { documentNameSchema } from '#shared/saved/documents';
import { openSavedFiles } from '#shared/storage/saved-files';

const FRAME_SECONDS = 1 / 60;

/** Starts the arcade on a folder of saved files, which is a map from their names to their texts. */
export async function openArcade(folder = new Map<string, string>()) {
  const files = openSavedFiles({
    disk: {
      read: async (file) => folder.get(file),
      write: async (file, text) => void folder.set(file, text),
      rename: async () => undefined,
    },
    notify: (notice) => {
      throw new Error(notice);
    },
    after: () => undefined,
    now: () => new Date().toISOString(),
  });
  const host = { load: (name) => files[name].load(), save: (name, data) => files[name].save(data) };
  vi.resetModules();
  vi.doMock('../../renderer/app/host', () => ({ host: () => host }));
  vi.doMock('../../renderer/games', () => ({
    loadPresentation: async (id) => ({ rules: await gameOf(id).loadRules() }),
  }));
  vi.useFakeTimers({ toFake: ['setTimeout'] }).setTimerTickMode('nextTimerAsync');
  onTestFinished(() => void vi.useRealTimers());
  const { changeSettings, loadSaved, saved } = await import('../../renderer/app/saved');
  const launch = await import('../../renderer/app/launch');
  const { screen, showLobby } = await import('../../renderer/app/screens');
  const { keptRunsOf } = await import('../../renderer/play/results');
  await loadSaved();
  const session = () => screen.peek().session;

  async function settle() {
    await vi.runAllTimersAsync();
    await Promise.all(documentNameSchema.options.map((name) => files[name].flush()));
  }

  return {
    session,
    changeSettings,
    keptRunsOf,
    showLobby,
    play: (choices) => launch.play({ purpose: { kind: 'ranked' }, ...choices }).then(settle),
    resume: (kept) => launch.resume(kept).then(settle),
    restart: () => launch.restart().then(settle),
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
