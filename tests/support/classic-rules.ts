import { modeOf } from '#shared/catalog';

/** The rules of each game's Classic. */
export const [balloonPop, chainReaction, bubbleShooter] = [
  'balloon-pop',
  'chain-reaction',
  'bubble-shooter',
].map((game) => modeOf({ game }).rules);
