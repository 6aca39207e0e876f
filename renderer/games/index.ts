import type { GameId } from '#shared/catalog';
import type { Presentation } from './presentation';

const LOADERS: Record<GameId, () => Promise<{ presentation: Presentation }>> = {
  'balloon-pop': () => import('./balloon-pop'),
  'chain-reaction': () => import('./chain-reaction'),
  'bubble-shooter': () => import('./bubble-shooter'),
};

/** A game's view, HUD and sounds, whose code is loaded on the first call. */
export async function loadPresentation(game: GameId): Promise<Presentation> {
  return (await LOADERS[game]()).presentation;
}
