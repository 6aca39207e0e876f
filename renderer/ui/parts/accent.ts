import type { GameId } from '#shared/catalog';
import { PRESENTATIONS } from '../../games';
import { accentStyle } from '../../theme/accent';

/** The style that gives an element, and all within it, a game's accent colour. */
export function accentOf(game: GameId): Record<string, string> {
  return accentStyle(PRESENTATIONS[game].accent);
}
