import type { GameId } from '#shared/catalog';
import { css } from './colour';
import { ACCENTS } from './tokens';

/** The style that gives an element, and all within it, a 0xRRGGBB accent colour. */
export function accentStyle(colour: number): Record<string, string> {
  return { '--accent': css(colour) };
}

/** The style that gives an element, and all within it, a game's accent colour. */
export function accentOf(game: GameId): Record<string, string> {
  return accentStyle(ACCENTS[game]);
}
