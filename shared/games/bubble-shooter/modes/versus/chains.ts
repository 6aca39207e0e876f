import { toTicks } from '../../../../engine/time';
import { cellCentre, FIELD, RADIUS, rowsLeft, type Board } from '../../board/board';
import { canHold, placesWhere, type Kind, type Place } from '../../board/grid';
import { detachedKinds, groupAt, MIN_GROUP, type Removed } from '../../board/knock-down';
import type { BubbleEvent } from '../../rules/events';
import type { Shot, Side } from '../../rules/state';
import type { Contestant } from './match';

/** How long the first bubble of a chain waits below the field, so that it is seen to have fallen. */
const FALL_TICKS = toTicks(0.35);

/** The free cell above the line in which a kind would join the largest group, if that is enough to fall. */
function placeFor(board: Board, kind: Kind): Place | undefined {
  let best: { place?: Place; size: number } = { size: MIN_GROUP - 1 };
  for (const place of placesWhere(board, (_, at) => at.row < rowsLeft(board) && canHold(board, at))) {
    const size = groupAt(board, place, kind).length;
    if (size > best.size) best = { place, size };
  }
  return best.place;
}

function shotUpTo(board: Board, cell: Place, kind: Kind, waitTicks: number): Shot {
  const to = cellCentre(board, cell);
  const from = { x: to.x, y: FIELD.height + 2 * RADIUS, distance: 0 };
  const length = from.y - to.y;
  return {
    kind,
    angle: null,
    ticks: 0 - waitTicks,
    path: { points: [from, { ...to, distance: length }], length, cell },
  };
}

/** Lets the first detached bubble that can complete a group fly up to it, as the side's shot. */
export function continueChain(
  side: Side,
  { chain }: Contestant,
  removed: readonly Removed[],
  events: BubbleEvent[],
): void {
  chain.fallen.push(...detachedKinds(removed));
  for (let next = chain.fallen.shift(); next !== undefined; next = chain.fallen.shift()) {
    const cell = placeFor(side.board, next);
    if (!cell) continue;
    side.shot = shotUpTo(side.board, cell, next, chain.links === 0 ? FALL_TICKS : 0);
    events.push({ type: 'chained', player: side.player, link: ++chain.links });
    return;
  }
  chain.links = 0;
}
