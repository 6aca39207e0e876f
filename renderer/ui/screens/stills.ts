import type { GameId } from '#shared/catalog';
import type { ListedMode } from '#shared/engine/game';

const STILLS = import.meta.glob<string>('../../../assets/stills/**/*.jpg', {
  eager: true,
  import: 'default',
});

/** The address of a game's picture, or of one of its modes', once `npm run screenshots` has made it. */
export function stillOf(game: GameId, listed?: ListedMode): string | undefined {
  const name = listed ? `${game}/${listed.modes[0].id}` : game;
  return STILLS[`../../../assets/stills/${name}.jpg`];
}
