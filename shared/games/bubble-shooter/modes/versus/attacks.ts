import type { Point } from '../../../../engine/geometry';
import { pick } from '../../../../engine/random';
import { cellCentre, isPastLine } from '../../board/board';
import { canHold, placesWhere, ROWS_ABOVE_LINE, setCell, type Kind } from '../../board/grid';
import type { BubbleEvent, Placed } from '../../rules/events';
import type { BubbleState, Side } from '../../rules/state';
import type { Match } from './match';

/** Sends bubbles from a place on a side's board, to wait above the other one. */
export function send(
  { sides, mode, levelTicks }: BubbleState<Match>,
  { side: { player }, place }: { side: Side; place: Point },
  kinds: readonly Kind[],
  events: BubbleEvent[],
): void {
  if (kinds.length === 0) return;
  const sender = mode.contestants[player];
  sender.biggestAttack = Math.max(sender.biggestAttack, kinds.length);
  sides[1 - player]?.incoming.push(...kinds.map((kind) => ({ kind, sentAt: levelTicks })));
  events.push({ type: 'bubbles-sent', player, count: kinds.length, ...place });
}

/** Lets the first so many bubbles that wait for a side arrive, in seeded free cells that hang on something. */
export function receive(
  { contestants, rulesVersion }: Match,
  side: Side,
  count: number,
  events: BubbleEvent[],
): void {
  const { board, player } = side;
  const { handicap, arrivals } = contestants[player];
  const draws = rulesVersion > 1 ? handicap.pace.draws : 1;
  const bubbles: Placed[] = [];
  for (const { kind } of side.incoming.splice(0, count)) {
    const free = placesWhere(board, (_, place) => place.row <= ROWS_ABOVE_LINE && canHold(board, place));
    const drawn = Array.from({ length: draws }, () => pick(arrivals, free));
    const place = drawn.reduce((lowest, each) => (each.row > lowest.row ? each : lowest));
    setCell(board, place, kind);
    bubbles.push({ kind, ...place, ...cellCentre(board, place) });
    if (isPastLine(board)) break;
  }
  if (bubbles.length > 0) events.push({ type: 'bubbles-arrived', player, bubbles });
}
