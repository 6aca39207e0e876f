import { gameOf, modeOf, newSetup, type Game, type GameId } from '#shared/catalog';
import type { Assists } from '#shared/engine/assists';
import { needsLineUp } from '#shared/engine/game';
import { startRun, type Run } from '#shared/engine/run';
import { MAX_SEED, type Setup } from '#shared/engine/setup';
import type { KeptRun, Purpose } from '#shared/saved/runs';
import type { Seats } from '#shared/saved/seats';
import { chosenAssists } from '#shared/saved/settings';
import { lossesInRow } from '#shared/saved/statistics';
import { assistsAt } from '../play/line-up';
import { medalsOf } from '../play/medal-search';
import { peopleIn } from '../play/people';
import { slotOf } from '../play/run-store';
import { Session, type RunContext, type SessionOptions } from '../play/session';
import { simulate } from '../play/simulate';
import { clock } from '../widgets/format';
import { showLineUp } from './line-up';
import { loadedForRun, loadGame, loadMode, type LoadedMode } from './load-game';
import type { Screen } from './navigation';
import { playerSettings } from './seats';
import type { Services } from './services';

/** What to play. Whatever is left out is the game's default, or a random seed. */
export interface Launch extends Partial<Pick<Setup, 'mode' | 'level' | 'seed' | 'maps' | 'options'>> {
  game: GameId;
  purpose: Purpose;
  /** Without them, a mode that has seats shows its line-up first. */
  seats?: Seats;
  /** Whether a card waits for `Play` first, because the player has not just pressed it. */
  waits?: boolean;
  origin?: RunContext['origin'];
  /** The id of the run that the player has asked to restart, which ends with no further question. */
  restarts?: string;
  /** The state of the run that this one repeats. */
  before?: unknown;
  /** The losses in a row that led to it, for practice, which saves none. */
  losses?: number;
}

/** A run that saves neither a highscore nor progress. */
export const PRACTICE: Purpose = { kind: 'practice' };

/** A run for the highscores. */
export const RANKED: Purpose = { kind: 'ranked' };

function assistsFor(services: Services, game: Game, seats: Seats | undefined): Assists {
  if (seats) return assistsAt(seats, game, playerSettings(services));
  return chosenAssists(services.saved.settings.peek(), game);
}

function playScreen(
  services: Services,
  loadedMode: LoadedMode,
  run: Run,
  options: Pick<SessionOptions, 'context' | 'start'>,
  before?: unknown,
): Screen {
  const { saved, runs, devices } = services;
  const people = peopleIn(options.context, saved.allPlayers.peek());
  const loaded = loadedForRun(loadedMode, run.setup, people, options.context.losses);
  const session = new Session(run, {
    ...options,
    store: runs,
    createControls: (send) => loaded.presentation.createControls(run, devices, send, before),
    chosenAssists: () => assistsFor(services, loaded.game, options.context.seats),
  });
  return { name: 'play', ...loaded, session };
}

/** Shows a game's welcome card, or the map of a mode's levels. */
export async function showWelcome(
  { navigation, stages }: Services,
  ids: { game: string; mode?: string },
  name: 'welcome' | 'map' = 'welcome',
): Promise<void> {
  const game = gameOf(ids.game);
  await navigation.showWhenReady(loadGame(game), (presentations) => ({
    name,
    game,
    mode: modeOf(ids),
    presentations,
  }));
  await stages.load();
}

/** A launch's purpose. That of a daily challenge gains the day's medals. */
async function withMedals({ game, purpose }: Launch): Promise<Purpose> {
  return purpose.kind === 'daily' ? { ...purpose, medals: await medalsOf(game, purpose.day) } : purpose;
}

async function start(services: Services, launch: Launch): Promise<void> {
  const { saved, navigation } = services;
  const { origin, seats, seed = Math.floor(Math.random() * MAX_SEED) } = launch;
  await navigation.showWhenReady(Promise.all([loadMode(launch), withMedals(launch)]), ([loaded, purpose]) => {
    const assists = assistsFor(services, loaded.game, seats);
    const run = startRun(loaded.mode.rules, newSetup(launch.game, seed, { ...launch, assists }));
    const keepsSeed = launch.seed !== undefined;
    const context = {
      id: crypto.randomUUID(),
      player: saved.player.peek().id,
      purpose,
      origin,
      keepsSeed,
      seats,
      losses: launch.losses ?? lossesInRow(saved.ownEntries.peek(), run.setup),
    };
    return playScreen(
      services,
      loaded,
      run,
      { context, start: launch.waits ? 'waiting' : 'running' },
      launch.before,
    );
  });
}

/** Has a run's seats taken and its options chosen, and then plays it. */
export function playWithLineUp(services: Services, launch: Launch): Promise<void> {
  return showLineUp(
    services,
    launch,
    (lineUp) => void play(services, { ...launch, ...lineUp, waits: false }),
  );
}

/** Starts a run afresh. If that would end a kept run at once, it asks first; a card that waits says so itself. */
export async function play(services: Services, launch: Launch): Promise<void> {
  const { saved, runs, navigation } = services;
  const mode = modeOf(launch);
  if (needsLineUp(mode) && !launch.seats) return playWithLineUp(services, launch);
  const slot = slotOf(
    { player: saved.player.peek().id, purpose: launch.purpose },
    { game: launch.game, mode: mode.id },
  );
  const kept = runs.runsIn(slot).find(({ id }) => id !== launch.restarts);
  // An own set's run has saved its bests level by level, so ending it loses too little to ask.
  const endsUnasked = launch.waits === true || launch.origin !== undefined || launch.purpose.kind === 'own';
  if (!kept || endsUnasked || mode.isChildproof) return start(services, launch);
  navigation.openDialog({
    name: 'confirm',
    heading: 'run.replace-heading',
    question: {
      id: 'run.replace-question',
      mode: { id: mode.title },
      time: clock(kept.recording.ticks),
      kind: slot.kind,
    },
    action: 'run.start-afresh',
    onConfirm: () => void start(services, launch),
  });
}

/** Starts a ranked run of a mode; a mode with a map of levels shows that. */
export function playMode(services: Services, ids: { game: GameId; mode: string }): Promise<void> {
  if (modeOf(ids).levelIds) return showWelcome(services, ids, 'map');
  return play(services, { ...ids, purpose: RANKED });
}

/** Goes on with a kept run at the tick where it was left, by default paused. */
export async function resume(
  services: Services,
  { id, player, purpose, keepsSeed = false, seats, recording }: KeptRun,
  how: 'paused' | 'resumed' = 'paused',
): Promise<void> {
  const preparing = Promise.all([
    loadMode(recording.setup),
    simulate(modeOf(recording.setup).rules, recording, services.navigation.loading.report),
  ]);
  await services.navigation.showWhenReady(preparing, ([loaded, playback]) =>
    playScreen(services, loaded, playback.toRun(), {
      context: {
        id,
        player,
        purpose,
        keepsSeed,
        seats,
        losses: lossesInRow(services.saved.ownEntries.peek(), recording.setup),
      },
      start: how,
    }),
  );
}
