import { gameOf } from '#shared/catalog';
import { withGuestName } from '#shared/saved/seats';
import type { Session } from '../play/session';
import { today } from '../state/daily';
import { playDaily, showDaily } from './daily';
import { play, playWithLineUp, type Launch } from './launch';
import type { Services } from './services';

function sameAs({ saved }: Services, { run, context }: Session): Launch {
  const { mode, maps, seed, level, options = {} } = run.setup;
  const { id: restarts, purpose, origin, keepsSeed } = context;
  // The card of the result is where a guest is named.
  const pair = saved.entries.peek().find(({ id }) => id === restarts)?.pair;
  const seats = context.seats && pair ? withGuestName(context.seats, pair.partner) : context.seats;
  const game = gameOf(run.setup.game).id;
  return { game, mode, level, maps, options, seats, purpose, origin, restarts, ...(keepsSeed && { seed }) };
}

function lossesAfter({ run, context, phase }: Session): number {
  if (phase.peek() !== 'over') return context.losses;
  return run.rules.outcome(run.state).won ? 0 : context.losses + 1;
}

/** Starts a session's run again from its first level, or goes on to another, which may wait at its briefing. */
export function playAgain(
  services: Services,
  session: Session,
  next?: Pick<Launch, 'level' | 'waits'>,
): Promise<void> {
  const same = sameAs(services, session);
  if (same.purpose.kind === 'daily') {
    const [game, { day, medals, isPast }] = [gameOf(same.game), same.purpose];
    // Once its day is over, there is a new twist to see first.
    const isStillMeant = medals !== undefined && (isPast === true || day === today());
    return isStillMeant ? playDaily(services, game, day, same.restarts) : showDaily(services, game);
  }
  // Each level of an own set keeps its best, so there is nothing to gain by going back to the first.
  const { won, level } = session.run.rules.outcome(session.state);
  if (same.purpose.kind === 'own' && !won) return play(services, { ...same, level });
  return play(services, { ...same, ...(next ?? { before: session.state, losses: lossesAfter(session) }) });
}

/** Goes back to the line-up of a session's run, as it was. */
export function changeLineUp(services: Services, session: Session): Promise<void> {
  return playWithLineUp(services, sameAs(services, session));
}

/** What the key or the button that retries does once a run of a single level is over. */
export async function retryLevel(services: Services): Promise<void> {
  const { screen, dialogs } = services.navigation;
  const current = screen.peek();
  if (current.name !== 'play' || current.mode.table !== 'per-level' || dialogs.peek().length > 0) return;
  if (current.session.phase.peek() === 'over') await playAgain(services, current.session);
}

/** What `Restart` does: the run, or the replay, starts again. */
export async function restart(services: Services): Promise<void> {
  const current = services.navigation.screen.peek();
  if (current.name === 'play') await playAgain(services, current.session);
  else if (current.name === 'watch') current.session.seek(0);
}
