import type { GameId } from '#shared/catalog';
import type { GamePresentation } from '../play/presentation';
import { COLOURS } from '../theme/tokens';

interface ListedGame {
  /** Its colour in the lobby and on its screens, as 0xRRGGBB. */
  accent: number;
  /** Loads its code, so that the lobby opens without it. */
  load: () => Promise<{ presentation: GamePresentation }>;
}

/** The renderer's part of every game in the catalog. */
export const PRESENTATIONS: Record<GameId, ListedGame> = {
  'balloon-pop': { accent: COLOURS.pink, load: () => import('./balloon-pop') },
  'chain-reaction': { accent: COLOURS.yellow, load: () => import('./chain-reaction') },
  'bubble-shooter': { accent: COLOURS.cyan, load: () => import('./bubble-shooter') },
};
