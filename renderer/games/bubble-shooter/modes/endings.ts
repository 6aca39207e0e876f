import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Ending } from '../../../play/ending';

/** The ending of one player's board: its bonus counted up, or else the line that was crossed. */
export function soloEnding({ phase, won, bonus }: BubbleState): Ending {
  if (phase === 'over' && !won) return { isWin: false, headline: 'bubble-shooter.over-the-line' };
  const tally = { label: 'bubble-shooter.bonus', points: bonus } as const;
  return { isWin: true, headline: 'bubble-shooter.cleared', tally };
}
