import { cellAt, flood, isKind, looseCells, neighbours, setCell } from './grid';
import type { Bubble, Grid, Kind, Place } from './grid';

/** The smallest group that a shot knocks down. */
export const MIN_GROUP = 3;

const MATCHED_POINTS = 10;
const DETACHED_POINTS = 20;
const MAX_DETACHED_FACTOR = 10;

/** Why a bubble came down. */
export type Cause = 'matched' | 'bombed' | 'detached';

/** A bubble that was taken off the grid. */
export interface Removed extends Place {
  bubble: Bubble;
  cause: Cause;
}

/** Empties these places, and says what was there. */
export function takeOff(grid: Grid, places: readonly Place[], cause: Cause): Removed[] {
  return places.flatMap((place) => {
    const bubble = cellAt(grid, place);
    setCell(grid, place, null);
    return bubble === null ? [] : [{ row: place.row, column: place.column, bubble, cause }];
  });
}

/** The group that a bubble of this kind at this place belongs to, itself first. Wild bubbles join it. */
export function groupAt(grid: Grid, place: Place, kind: Kind): Place[] {
  return flood(grid, [place], (cell) => cell === kind || cell === 'wild');
}

function blastArea(grid: Grid, shot: Place): Place[] {
  const lit = neighbours(grid, shot).filter((place) => cellAt(grid, place) === 'bomb');
  return flood(grid, lit, (cell) => cell === 'bomb').flatMap((bomb) => [bomb, ...neighbours(grid, bomb)]);
}

/** Puts a shot on the grid, then matches, sets off bombs and detaches. Returns what fell, in that order. */
export function settleShot(grid: Grid, place: Place, kind: Kind): Removed[] {
  setCell(grid, place, kind);
  const group = groupAt(grid, place, kind);
  const matched = group.length >= MIN_GROUP ? takeOff(grid, group, 'matched') : [];
  const hit = [...matched, ...takeOff(grid, blastArea(grid, place), 'bombed')];
  return hit.length === 0 ? hit : [...hit, ...takeOff(grid, looseCells(grid), 'detached')];
}

/** How many of these bubbles came down for this cause. */
export function countBy(removed: readonly Removed[], cause: Cause): number {
  return removed.filter((bubble) => bubble.cause === cause).length;
}

/** The kinds of the detached ones among these bubbles. */
export function detachedKinds(removed: readonly Removed[]): Kind[] {
  return removed.flatMap(({ bubble, cause }) => (cause === 'detached' && isKind(bubble) ? bubble : []));
}

/** The points for all that one shot knocked down. Bombed bubbles score as matched. */
export function pointsFor(removed: readonly Removed[]): number {
  const detached = countBy(removed, 'detached');
  const dropPoints = DETACHED_POINTS * detached * Math.min(detached, MAX_DETACHED_FACTOR);
  return MATCHED_POINTS * (removed.length - detached) + dropPoints;
}
