import { pick, seedRandom, type Random } from '../../../engine/random';
import { createBoard, isPastLine } from '../board';
import type { BubbleEvent } from '../events';
import { isShortRow, KINDS, type Grid } from '../grid';
import { isClear } from '../landing';
import { createSide } from '../launcher';
import type { BubbleState, EndlessMode, Layout } from '../state';
import { countDown, endRun, rewardClear } from './solo';

const WIDTH_CELLS = 11;
const FRESH_ROWS = 5;
const FIRST_KINDS = 4;
const ROWS_PER_NEW_KIND = 8;
const FIRST_INTERVAL_SHOTS = 10;
const LAST_INTERVAL_SHOTS = 4;
const ROWS_PER_SPEED_UP = 5;
const CLEAR_BONUS_POINTS = 5000;
const ROWS_STREAM = 1;

/** Pushes full rows of the first `kindCount` kinds in at the top, long and short in turn. */
export function pushRows(grid: Grid, count: number, kindCount: number, random: Random): void {
  const kinds = KINDS.slice(0, kindCount);
  for (let pushed = 0; pushed < count; pushed++) {
    const length = isShortRow(grid, 0) ? grid.width : grid.width - 1;
    grid.rows.unshift(Array.from({ length }, () => pick(random, kinds)));
    grid.rows.pop();
  }
}

function kindCount({ rowsEntered }: EndlessMode): number {
  return FIRST_KINDS + Math.floor(rowsEntered / ROWS_PER_NEW_KIND);
}

function intervalShots({ rowsEntered }: EndlessMode): number {
  return Math.max(LAST_INTERVAL_SHOTS, FIRST_INTERVAL_SHOTS - Math.floor(rowsEntered / ROWS_PER_SPEED_UP));
}

/** Endless before its first row. */
export function createEndless(seed: number): EndlessMode {
  return { type: 'endless', rowsEntered: 0, random: seedRandom(seed, ROWS_STREAM) };
}

/** The board that Endless starts with. */
export function layOutEndless(mode: EndlessMode, dealer: Random): Layout {
  const board = createBoard({ width: WIDTH_CELLS, rows: [] });
  pushRows(board, FRESH_ROWS, kindCount(mode), mode.random);
  const side = createSide({ board, dealer, shotsUntilDrop: intervalShots(mode) });
  return { sides: [side], level: 1, levelName: '' };
}

/** What follows a shot in Endless: new rows if they are due, then the line. */
export function afterEndlessShot(state: BubbleState, mode: EndlessMode, events: BubbleEvent[]): void {
  const [side] = state.sides;
  const enter = (count: number): void => {
    pushRows(side.board, count, kindCount(mode), mode.random);
    side.shotsUntilDrop = intervalShots(mode);
    events.push({ type: 'rows-entered', player: 0, count });
  };
  if (isClear(side)) {
    rewardClear(state, CLEAR_BONUS_POINTS, events);
    enter(FRESH_ROWS);
  } else if (countDown(side)) {
    mode.rowsEntered++;
    enter(1);
  }
  if (isPastLine(side.board)) endRun(state, 'lost', events);
}
