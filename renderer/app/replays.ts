import { gameOf } from '#shared/catalog';
import type { OpenedFile } from '#shared/command';
import type { Recording } from '#shared/engine/run';
import { DAMAGED, lengthProblem, printReplay, readReplay, REPLAY_EXTENSION } from '#shared/replay-file';
import { messageOf } from '#shared/text';
import { loadPresentation } from '../games';
import { today } from '../play/daily';
import { simulate } from '../play/simulate';
import { ReplaySession } from '../play/replay-session';
import { host } from './host';
import { notify } from './messages';
import { dialogs, onStage, screen, showWhenReady } from './screens';

async function prepare(recording: Recording): Promise<ReplaySession> {
  const presentation = await loadPresentation(gameOf(recording.setup.game).id);
  const playback = await simulate(presentation.rules, recording);
  if (playback.tick < recording.ticks) throw new Error('Its game ends before its recording does.');
  return new ReplaySession(presentation, playback);
}

/** Shows a recording in the viewer, which leads back to where the player is now. */
export async function watch(recording: Recording, returnDialogs = dialogs.peek()): Promise<void> {
  const current = screen.peek();
  const returnTo = current.name === 'watch' ? current.returnTo : { screen: current, dialogs: returnDialogs };
  const game = gameOf(recording.setup.game);
  await showWhenReady(prepare(recording), (replay) => ({ name: 'watch', game, replay, returnTo }));
}

/** Shows a `.popcade` file in the viewer, or says what is wrong with it. */
export async function openReplay({ name, bytes }: OpenedFile): Promise<void> {
  const read = readReplay(bytes);
  if ('problem' in read) {
    notify(`${name} ${read.problem}.`);
    return;
  }
  try {
    await watch(read.recording);
  } catch (error) {
    notify(`${name} ${DAMAGED}. ${messageOf(error)}`);
  }
}

/** Asks where to save the run or the replay on the screen. */
export async function saveReplay(): Promise<void> {
  const show = onStage.peek();
  if (!show) return;
  show.pause();
  const problem = lengthProblem(show.run.tick);
  if (problem) {
    notify(`This run ${problem}.`);
    return;
  }
  const suggestion = `${show.run.setup.game}-${today()}${REPLAY_EXTENSION}`;
  const name = await host().saveFile('replay', suggestion, printReplay(show.run));
  if (name !== undefined) notify(`Saved ${name}.`);
}
