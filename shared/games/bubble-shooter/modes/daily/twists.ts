import type { Twist } from '../../../../engine/game';
import type { Bubble } from '../../board/grid';

/** How a twist changes a day's boards. */
export interface BoardTwist extends Twist {
  /** In cells. */
  width: number;
  /** How many kinds of bubble it has. */
  kinds: number;
  /** The special bubble that studs its boards. */
  stud?: Bubble;
  /** What a bank shot's points are multiplied by. */
  bankFactor?: number;
}

/** Bubble Shooter's twists. */
export const TWISTS: readonly BoardTwist[] = [
  { title: 'daily.narrow-well', rule: 'daily.narrow-well-rule', width: 7, kinds: 5 },
  { title: 'daily.off-the-wall', rule: 'daily.off-the-wall-rule', width: 10, kinds: 5, bankFactor: 2 },
  { title: 'daily.powder-keg', rule: 'daily.powder-keg-rule', width: 11, kinds: 6, stud: 'bomb' },
  { title: 'daily.wild-day', rule: 'daily.wild-day-rule', width: 11, kinds: 6, stud: 'wild' },
  { title: 'daily.rockery', rule: 'daily.rockery-rule', width: 11, kinds: 4, stud: 'stone' },
  { title: 'daily.wide-open', rule: 'daily.wide-open-rule', width: 16, kinds: 5 },
];
