import type { Game } from '#shared/catalog';
import { DAILY_DEFAULTS, twistOf } from '#shared/engine/daily';
import type { Entry } from '#shared/saved/entries';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import { dailySeed, today } from '../state/daily';
import { play } from './launch';
import { loadMode } from './load-game';
import type { Services } from './services';

/** Shows a game's daily challenge: that of a past day, or else whichever is today's. */
export async function showDaily({ navigation, stages }: Services, game: Game, day?: string): Promise<void> {
  const loading = loadMode({ game: game.id, mode: DAILY_DEFAULTS.id });
  await navigation.showWhenReady(loading, (loaded) => ({ name: 'daily', ...loaded, day }));
  await stages.load();
}

/** Starts a game's challenge of a day, by default the one that is today's at this moment. */
export function playDaily(services: Services, game: Game, day = today(), restarts?: string): Promise<void> {
  const purpose = { kind: 'daily' as const, day, ...(day < today() && { isPast: true }) };
  return play(services, { game: game.id, mode: DAILY_DEFAULTS.id, seed: dailySeed(day), purpose, restarts });
}

/** The line that tells others of a result. */
export function lineToShare(
  text: Translator,
  { title, daily }: Game,
  day: string,
  { stars, score, assisted }: Entry,
): Message {
  return {
    id: 'daily.share',
    game: { id: title },
    day: text.date(day, 'short'),
    twist: { id: twistOf(daily?.twists ?? [], dailySeed(day)).title },
    medal: stars,
    score,
    kind: assisted ? 'assisted' : 'standard',
  };
}
