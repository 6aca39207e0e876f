import { gameOf, modeOf, newSetup, type GameId } from '#shared/catalog';
import { startRun } from '#shared/engine/run';
import { MAX_SEED, type Setup } from '#shared/engine/setup';
import type { KeptRun, Purpose } from '#shared/saved/runs';
import { loadPresentation } from '../games';
import { dailySeed, today } from '../play/daily';
import { chosenAssists, Session, type RunContext } from '../play/session';
import { simulate } from '../play/simulate';
import { loadStage } from '../stage/load-stage';
import { screen, showWhenReady } from './screens';

/** What to play. Whatever is left out is the game's default, or a random seed. */
export interface Launch extends Partial<Pick<Setup, 'mode' | 'level' | 'seed' | 'maps'>> {
  game: GameId;
  purpose: Purpose;
  /** Whether a card waits for `Play` first, because the player has not just pressed it. */
  waits?: boolean;
  /** Where the run's cards lead instead of the lobby. Such a run is not kept. */
  origin?: RunContext['origin'];
}

/** A run that saves neither a highscore nor progress. */
export const PRACTICE: Purpose = { kind: 'practice' };

/** Shows a game's welcome card, or the map of a mode's levels. */
export async function showWelcome(
  id: GameId,
  mode?: string,
  name: 'welcome' | 'map' = 'welcome',
): Promise<void> {
  const game = gameOf(id);
  await showWhenReady(loadPresentation(id), (presentation) => {
    return { name, game, presentation, mode: mode ?? game.modes[0].id };
  });
  await loadStage();
}

/** Starts a run afresh. */
export async function play(launch: Launch): Promise<void> {
  const { game, purpose, origin, seed = Math.floor(Math.random() * MAX_SEED) } = launch;
  await showWhenReady(loadPresentation(game), (presentation) => {
    const run = startRun(
      presentation.rules,
      newSetup(game, seed, { ...launch, assists: chosenAssists(game) }),
    );
    const context = { id: crypto.randomUUID(), purpose, origin, keepsSeed: launch.seed !== undefined };
    const session = new Session(presentation, run, context, launch.waits ? 'waiting' : 'running');
    return { name: 'play', game: gameOf(game), session };
  });
}

/** Starts the default mode or another one as an ordinary run; a mode with a map of levels shows that. */
export function playMode(game: GameId, mode: string): Promise<void> {
  if (modeOf({ game, mode }).table === 'per-level') return showWelcome(game, mode, 'map');
  return play({ game, mode, purpose: { kind: 'ranked' } });
}

/** Starts today's challenge of a game. */
export function playDaily(game: GameId, waits = true): Promise<void> {
  const day = today();
  return play({ game, purpose: { kind: 'daily', day }, seed: dailySeed(day), waits });
}

/** Starts the run on the screen again from its first level, or from another. */
export function playAgain({ run, context }: Session, level = run.setup.level): Promise<void> {
  const { mode, maps, seed } = run.setup;
  const game = gameOf(run.setup.game).id;
  const { purpose, origin, keepsSeed } = context;
  if (purpose.kind === 'daily') return playDaily(game, false);
  return play({ game, mode, maps, level, purpose, origin, ...(keepsSeed && { seed }) });
}

/** What `Restart` does: the run, or the replay, starts again. */
export async function restart(): Promise<void> {
  const current = screen.peek();
  if (current.name === 'play') await playAgain(current.session);
  else if (current.name === 'watch') current.replay.seek(0);
}

/** Goes on with a kept run: paused, at the tick where it was left. */
export async function resume({ id, purpose, keepsSeed = false, recording }: KeptRun): Promise<void> {
  const game = gameOf(recording.setup.game);
  const preparing = loadPresentation(game.id).then(async (presentation) => {
    return { presentation, playback: await simulate(presentation.rules, recording) };
  });
  await showWhenReady(preparing, ({ presentation, playback }) => {
    const context = { id, purpose, keepsSeed };
    return { name: 'play', game, session: new Session(presentation, playback.toRun(), context, 'paused') };
  });
}
