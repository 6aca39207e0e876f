import type { Twist } from '../../../../engine/game';

/** How a twist changes a day's boards. */
export interface ChainTwist extends Twist {
  boards: number;
  /** How many islands each chain of a board has. Each chain brings a click. */
  chains: readonly number[];
  /** How long the player has for a board's clicks. */
  seconds: number;
  /** Whether the islands are rings that turn. */
  turns?: boolean;
  /** Whether a glass ball patrols by the first bridge. */
  hasGlass?: boolean;
}

/** Chain Reaction's twists. */
export const TWISTS: readonly ChainTwist[] = [
  { title: 'daily.drawbridges', rule: 'daily.drawbridges-rule', boards: 6, chains: [6], seconds: 19 },
  { title: 'daily.two-fuses', rule: 'daily.two-fuses-rule', boards: 6, chains: [3, 3], seconds: 22 },
  {
    title: 'daily.glass-alley',
    rule: 'daily.glass-alley-rule',
    boards: 6,
    chains: [6],
    seconds: 19,
    hasGlass: true,
  },
  {
    title: 'daily.carousels',
    rule: 'daily.carousels-rule',
    boards: 6,
    chains: [6],
    seconds: 19,
    turns: true,
  },
  { title: 'daily.blitz', rule: 'daily.blitz-rule', boards: 9, chains: [4], seconds: 8 },
];
