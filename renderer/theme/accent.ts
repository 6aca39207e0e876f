import type { GameId } from '#shared/catalog';
import { css, mix } from './colour';
import { ACCENTS, COLOURS } from './tokens';

/** The CSS variables of a 0xRRGGBB accent colour. Older engines cannot mix one in a border or a shadow. */
export function accentStyle(colour: number): Record<string, string> {
  return {
    '--accent': css(colour),
    '--accent-line': css(mix(COLOURS.line, colour, 0.5)),
    '--accent-glow': css(colour, 0.42),
  };
}

/** The style that gives an element, and all within it, a game's accent colour. */
export function accentOf(game: GameId): Record<string, string> {
  return accentStyle(ACCENTS[game]);
}
