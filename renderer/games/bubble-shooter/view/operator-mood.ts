import { isPastLine } from '#shared/games/bubble-shooter/board/board';
import { isClear } from '#shared/games/bubble-shooter/rules/landing';
import { HURRY_TICKS } from '#shared/games/bubble-shooter/rules/launcher';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { Mood } from '../../../theme/mascot';
import { isAtLine } from './feats';

/** An attack of so many bubbles makes its sender cheer, and the other fret and then sulk. */
export const NOTABLE_ATTACK = 2;

/** How the balloon at a side's launcher takes the game, feats aside. */
export function operatorMood(side: Side, { phase, sides }: BubbleState): Mood {
  const isPressed =
    isAtLine(side) || side.readyTicks >= HURRY_TICKS || side.incoming.length >= NOTABLE_ATTACK;
  if (phase === 'playing') return isPressed ? 'fretting' : 'happy';
  const other = sides[1 - side.player];
  const hasWon = isClear(side) || (other !== undefined && isPastLine(other.board));
  return hasWon && !isPastLine(side.board) ? 'cheering' : 'sulking';
}
