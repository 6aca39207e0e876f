import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import { seatOf } from '../../../input/bindings';
import type { Rumble } from '../../../input/gamepad/rumble';

/** A shot that brings this many bubbles down is a big moment. */
const BIG_FALL = 8;

const KINDS: Partial<Record<BubbleEvent['type'], Rumble['kind']>> = {
  'ceiling-dropped': 'thud',
  'rows-entered': 'thud',
  'bubbles-arrived': 'thud',
  'boss-hit': 'cheer',
  'level-cleared': 'cheer',
  won: 'ending',
  lost: 'ending',
};

function kindOf(event: BubbleEvent): Rumble['kind'] | undefined {
  if (event.type !== 'knocked-down') return KINDS[event.type];
  if (event.bombs > 0) return 'thud';
  return event.points > 0 && event.bubbles.length >= BIG_FALL ? 'cheer' : undefined;
}

/** The big moments of one person, who feels nothing of a bot's board. */
export function soloRumble(event: BubbleEvent): Rumble | undefined {
  const kind = kindOf(event);
  return kind && 'player' in event && event.player === 0 ? { kind } : undefined;
}

/** The big moments of two people, each at their own seat. */
export function pairRumble(event: BubbleEvent): Rumble | undefined {
  const kind = kindOf(event);
  return kind && 'player' in event ? { kind, seat: seatOf(event.player) } : undefined;
}

/** The big moments of a board that all share, and so all feel. */
export function sharedRumble(event: BubbleEvent): Rumble | undefined {
  const kind = kindOf(event);
  return kind && { kind };
}
