import { rowsLeft, type Board } from '../board/board';
import {
  cellAt,
  copyGrid,
  depthOf,
  isKind,
  kindsOn,
  neighbours,
  touches,
  type Kind,
  type Place,
} from '../board/grid';
import { countBy, groupAt, settleShot, type Removed } from '../board/knock-down';

// All values are in bubbles knocked down.
const DECISIVE = 1000;
const PER_DETACHED = 1.5;
const PER_KIND_CLEARED = 3;
const FOR_A_PAIR = 2;
const PER_ROW_DOWN = -0.15;
const PER_BUBBLE_COVERED = -0.3;
const PER_ROW_IN_DANGER = -2.5;
const PER_CAPTIVE = 8;
const FOR_HITTING_A_BOSS = 16;
const PER_BUBBLE_OFF_A_BOSS = 2;

/** A board is in danger when fewer rows than this are free above the line. */
const SAFE_ROWS = 4;

/** The worth of a shot that knocks nothing down: it should prepare a match, high up, and cover little. */
function judgePlacing(board: Board, place: Place, kind: Kind): number {
  const around = neighbours(board, place).map((next) => cellAt(board, next));
  const covered = around.filter((cell) => isKind(cell) && cell !== kind).length;
  const pair = groupAt(board, place, kind).length > 1 ? FOR_A_PAIR : 0;
  return pair + PER_ROW_DOWN * place.row + PER_BUBBLE_COVERED * covered;
}

/** What a shot does for the goal of a finale: captives freed, and a boss hit or laid bare. */
function judgeGoal(board: Board, place: Place, removed: readonly Removed[]): number {
  const isAtBoss = (at: Place): boolean => touches(board, at, 'boss');
  return (
    PER_CAPTIVE * removed.filter(({ bubble }) => bubble === 'captive').length +
    (isAtBoss(place) ? FOR_HITTING_A_BOSS : PER_BUBBLE_OFF_A_BOSS * removed.filter(isAtBoss).length)
  );
}

/** How good it is to land this kind at this place, in bubbles knocked down. `dropIsDue` after this shot. */
export function judgeShot(
  board: Board,
  place: Place,
  kind: Kind,
  dropIsDue: boolean,
): { worth: number; removed: Removed[] } {
  const after = copyGrid(board);
  const removed = settleShot(after, place, kind);
  const freeRows = rowsLeft(board) - depthOf(after) - Number(dropIsDue);
  const danger = freeRows < 0 ? -DECISIVE : PER_ROW_IN_DANGER * Math.max(0, SAFE_ROWS - freeRows);
  const stakes = danger + judgeGoal(board, place, removed);
  if (removed.length === 0) return { worth: stakes + judgePlacing(board, place, kind), removed };
  const kindsLeft = kindsOn(after).length;
  if (kindsLeft === 0) return { worth: DECISIVE, removed };
  const detached = countBy(removed, 'detached');
  const kindsCleared = kindsOn(board).length - kindsLeft;
  const worth =
    stakes + removed.length - detached + PER_DETACHED * detached + PER_KIND_CLEARED * kindsCleared;
  return { worth, removed };
}
