import type { Random } from '../../../engine/random';
import { createBoard, isPastLine, rowsLeft } from '../board/board';
import type { BubbleEvent } from '../rules/events';
import { isClear } from '../rules/landing';
import { createSide } from '../rules/launcher';
import type { Level } from '../levels/level';
import type { BubbleState, Layout, Side } from '../rules/state';

const BONUS_POINTS_PER_ROW = 1000;

/** One level of a set on a board of its own, with the ceiling and the count of shots afresh. */
export function layOutLevel(map: Level, level: number, dealer: Random, score = 0): Layout {
  const side = createSide({ board: createBoard(map), dealer, score, shotsUntilDrop: map.width });
  return { sides: [side], level, levelName: map.name };
}

/** Counts a shot toward the next drop, and says whether that is due now. */
export function countDown(side: Side): boolean {
  return side.shotsUntilDrop !== null && --side.shotsUntilDrop === 0;
}

/** Counts a shot, and drops the ceiling if that is due. */
export function lowerCeiling(side: Side, events: BubbleEvent[]): void {
  if (!countDown(side)) return;
  side.board.drops++;
  side.shotsUntilDrop = side.board.width;
  events.push({ type: 'ceiling-dropped', player: 0 });
}

/** Counts a cleared board, and adds its bonus to the score. */
export function rewardClear(state: BubbleState, bonus: number, events: BubbleEvent[]): void {
  state.sides[0].score += bonus;
  state.bonus = bonus;
  state.cleared++;
  events.push({ type: 'level-cleared', player: 0, bonus });
}

/** Ends the run with player 0's win or loss. */
export function endRun(state: BubbleState, result: 'won' | 'lost', events: BubbleEvent[]): void {
  state.phase = 'over';
  state.won = result === 'won';
  events.push({ type: result, player: 0 });
}

/** What follows a shot in Classic and Journey: a cleared level, or else the ceiling and the line. */
export function afterLevelShot(state: BubbleState, isLastLevel: boolean, events: BubbleEvent[]): void {
  const [side] = state.sides;
  if (isClear(side)) {
    rewardClear(state, BONUS_POINTS_PER_ROW * rowsLeft(side.board), events);
    if (isLastLevel) endRun(state, 'won', events);
    else state.phase = 'waiting';
    return;
  }
  lowerCeiling(side, events);
  if (isPastLine(side.board)) endRun(state, 'lost', events);
}
