import { FIELD_CENTRE_X, LINE_Y, rowsLeft } from '#shared/games/bubble-shooter/board/board';
import { depthOf } from '#shared/games/bubble-shooter/board/grid';
import { countBy } from '#shared/games/bubble-shooter/board/knock-down';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/rules/state';
import type { Feat } from '../../../play/praise';

/** How many bubbles one shot must detach, or match, for each word of praise. */
const LEAST = { drop: 3, bigDrop: 6, avalanche: 10, bigMatch: 7 };

/** Just above the line, where a board that has done well is empty. */
export const PRAISE_PLACE = { x: FIELD_CENTRE_X, y: LINE_Y - 36 };

type KnockDown = Extract<BubbleEvent, { type: 'knocked-down' }>;

/** Whether a side has a bubble on the last row before the line. */
export function isAtLine({ board }: Side): boolean {
  return depthOf(board) >= rowsLeft(board);
}

function praiseFor({ bubbles, bounces }: KnockDown, side: Side): Omit<Feat, 'place'> | undefined {
  const dropped = countBy(bubbles, 'detached');
  // The first is the shot itself, which was not there before.
  const wasAtLine = bubbles.slice(1).some(({ row }) => row >= rowsLeft(side.board) - 1);
  if (dropped >= LEAST.avalanche) return { word: 'bubble-shooter.feat.avalanche', size: 3 };
  if (wasAtLine && !isAtLine(side)) return { word: 'feat.close-call', size: 2, sound: 'phew' };
  if (bounces > 1) return { word: 'bubble-shooter.feat.trick-shot', size: 2 };
  if (dropped >= LEAST.bigDrop) return { word: 'bubble-shooter.feat.big-drop', size: 2 };
  if (bounces > 0) return { word: 'bubble-shooter.feat.bank-shot', size: dropped >= LEAST.drop ? 2 : 1 };
  if (dropped >= LEAST.drop) return { word: 'bubble-shooter.feat.drop', size: 1 };
  return bubbles.length >= LEAST.bigMatch ? { word: 'bubble-shooter.feat.big-match', size: 1 } : undefined;
}

/** The feat that an event tells of, whoever did it. */
export function featOf(event: BubbleEvent, { sides }: BubbleState): Feat | undefined {
  if (event.type !== 'knocked-down' || event.points === 0) return undefined;
  const [side, place] = [sides[event.player], event.bubbles[0]];
  const praise = side && praiseFor(event, side);
  return praise && place && { ...praise, place, wordPlace: { ...PRAISE_PLACE, x: side.board.centreX } };
}

/** The greatest feat of either player. */
export function pairFeat(events: readonly BubbleEvent[], state: BubbleState): Feat | undefined {
  return events.flatMap((event) => featOf(event, state) ?? []).sort((a, b) => b.size - a.size)[0];
}

/** The greatest feat of the one person who plays. A bot gets no praise. */
export function soloFeat(events: readonly BubbleEvent[], state: BubbleState): Feat | undefined {
  return pairFeat(
    events.filter((event) => 'player' in event && event.player === 0),
    state,
  );
}
