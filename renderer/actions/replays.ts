import type { Recording } from '#shared/engine/run';
import type { OpenedFile } from '#shared/files/opened-file';
import { savedMessage } from '#shared/host/host';
import type { TableKey } from '#shared/saved/fields';
import { faultInInputs, isTooLong, MAX_REPLAY_HOURS } from '#shared/saved/recording';
import { printReplay, readReplay, REPLAY_EXTENSION } from '#shared/saved/replay-file';
import { causeOf, MessageError } from '#shared/text/errors';
import type { People } from '../play/people';
import { ReplaySession } from '../play/replay-session';
import { simulate } from '../play/simulate';
import { today } from '../state/daily';
import { loadedForRun, loadMode, type LoadedMode } from './load-game';
import type { Services } from './services';

async function prepare(
  recording: Recording,
  people: People,
  onProgress: (share: number) => void,
): Promise<LoadedMode & { session: ReplaySession }> {
  const loaded = await loadMode(recording.setup);
  const playback = await simulate(loaded.mode.rules, recording, onProgress);
  if (playback.tick < recording.ticks) throw new MessageError({ id: 'cause.game-ends-early' });
  return { ...loadedForRun(loaded, recording.setup, people), session: new ReplaySession(playback) };
}

/** Shows a recording in the viewer, which leads back to where the player is now. */
export async function watch(
  { navigation }: Services,
  recording: Recording,
  people: People = [],
  returnDialogs = navigation.dialogs.peek(),
): Promise<void> {
  const current = navigation.screen.peek();
  const returnTo = current.name === 'watch' ? current.returnTo : { screen: current, dialogs: returnDialogs };
  await navigation.showWhenReady(prepare(recording, people, navigation.loading.report), (prepared) => ({
    name: 'watch',
    ...prepared,
    returnTo,
  }));
}

/** Shows an entry's replay in the viewer, or says what is wrong with it. */
export async function watchEntry(
  services: Services,
  replay: Recording,
  people: People,
  table: TableKey,
): Promise<void> {
  const cause = faultInInputs(replay);
  if (cause) services.notices.notify({ id: 'viewer.cannot-watch', cause });
  else await watch(services, replay, people, [{ name: 'highscores', table }]);
}

/** Shows a `.popcade` file in the viewer, or says what is wrong with it. */
export async function openReplay(services: Services, file: OpenedFile): Promise<void> {
  const { notify } = services.notices;
  const read = readReplay(file);
  if ('problem' in read) {
    notify(read.problem);
    return;
  }
  try {
    await watch(services, read.recording);
  } catch (error) {
    notify({ id: 'replay-file.unplayable', file: file.name, cause: causeOf(error) });
  }
}

/** Asks where to save the run or the replay on the screen. */
export async function saveReplay({ host, notices, navigation }: Services): Promise<void> {
  const run = navigation.session.peek()?.run;
  if (!run) return;
  navigation.pause();
  if (isTooLong(run.tick)) {
    notices.notify({ id: 'replay-file.run-too-long', hours: MAX_REPLAY_HOURS });
    return;
  }
  const file = await host.saveFile(
    'replay',
    `${run.setup.game}-${today()}${REPLAY_EXTENSION}`,
    printReplay(run),
  );
  if (file) notices.notify(savedMessage(file));
}
