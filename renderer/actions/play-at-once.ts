import type { GameId } from '#shared/catalog';
import { play, RANKED, resume } from './launch';
import type { Services } from './services';

/** Plays a mode with no card to read first: its kept run if there is one, or else a new one. */
export function playAtOnce(services: Services, ids: { game: GameId; mode: string }): Promise<void> {
  const [kept] = services.runs.runsIn({ ...ids, player: services.saved.player.peek().id, kind: 'ranked' });
  return kept ? resume(services, kept, 'resumed') : play(services, { ...ids, purpose: RANKED });
}
