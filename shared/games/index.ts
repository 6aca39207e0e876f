import { balloonPop } from './balloon-pop';
import { bubbleShooter } from './bubble-shooter';
import { chainReaction } from './chain-reaction';

/** Every game, in the order of the lobby and the menu. */
export const GAME_LIST = [balloonPop, chainReaction, bubbleShooter] as const;
