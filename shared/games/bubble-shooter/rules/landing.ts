import { cellCentre } from '../board/board';
import type { BubbleEvent } from './events';
import { kindsOn, placesWhere, touches, type Place } from '../board/grid';
import { pointsFor, settleShot, takeOff, type Removed } from '../board/knock-down';
import type { Shot, Side } from './state';

function reportFall(
  side: Side,
  removed: readonly Removed[],
  shot: { points: number; bounces: number },
  events: BubbleEvent[],
): void {
  if (removed.length === 0) return;
  events.push({
    type: 'knocked-down',
    player: side.player,
    bubbles: removed.map((bubble) => ({ ...bubble, ...cellCentre(side.board, bubble) })),
    ...shot,
    bombs: removed.filter(({ bubble, cause }) => bubble === 'bomb' && cause === 'bombed').length,
    wilds: removed.filter(({ bubble, cause }) => bubble === 'wild' && cause === 'matched').length,
  });
}

/** Lets the bubbles at these places fall, for no points. */
export function letFall(side: Side, places: readonly Place[], events: BubbleEvent[]): void {
  reportFall(side, takeOff(side.board, places, 'detached'), { points: 0, bounces: 0 }, events);
}

/** Whether a side's board is clear: no bubble of the eight kinds is left. */
export function isClear(side: Side): boolean {
  return kindsOn(side.board).length === 0;
}

/** Brings a shot to rest, scores it, and returns what it knocked down. */
export function land(side: Side, { kind, path, angle }: Shot, events: BubbleEvent[]): Removed[] {
  const { board, player } = side;
  const { cell } = path;
  const hitStone = touches(board, cell, 'stone');
  events.push({ type: 'landed', player, kind, hitStone, ...cell, ...cellCentre(board, cell) });
  const removed = settleShot(board, cell, kind);
  // The ends of a path are no bounces.
  const bounces = path.points.length - 2;
  const points = pointsFor(removed) * (bounces > 0 ? (side.bankFactor ?? 1) : 1);
  side.shot = null;
  if (angle !== null) side.shots++;
  side.score += points;
  reportFall(side, removed, { points, bounces }, events);
  if (isClear(side)) {
    const leftOver = placesWhere(board, (left) => left !== null && left !== 'boss');
    letFall(side, leftOver, events);
  }
  return removed;
}
