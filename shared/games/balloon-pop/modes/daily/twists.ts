import type { Twist } from '../../../../engine/game';

/** How a twist changes a day's sky. */
export interface SkyTwist extends Twist {
  /** In pixels a second, if that is not the usual. */
  fall?: number;
  /** The letter of the balloon in the middle of each figure. */
  heart?: 'B' | 'I' | 'N';
  /** How far the wind blows everything to each side, in pixels. */
  wind?: number;
  /** Whether the reds circle the figures, and do not fly beside them. */
  hasGuards?: boolean;
}

/** Balloon Pop's twists. */
export const TWISTS: readonly SkyTwist[] = [
  { title: 'daily.downpour', rule: 'daily.downpour-rule', fall: 135 },
  { title: 'daily.crosswind', rule: 'daily.crosswind-rule', wind: 80 },
  { title: 'daily.fireworks', rule: 'daily.fireworks-rule', heart: 'B' },
  { title: 'daily.cold-snap', rule: 'daily.cold-snap-rule', heart: 'I', fall: 150 },
  { title: 'daily.surprises', rule: 'daily.surprises-rule', heart: 'N' },
  { title: 'daily.red-guard', rule: 'daily.red-guard-rule', hasGuards: true },
];
