// What Endless and Together share: one board, on which rows keep coming until one crosses the line.
import { seedRandom, type Random } from '../../../engine/random';
import type { Outcome } from '../../../engine/rules';
import { createBoard, isPastLine, type Board } from '../board/board';
import { pushRows } from '../board/random-rows';
import type { BubbleEvent } from '../rules/events';
import { isClear } from '../rules/landing';
import { retrace } from '../rules/launcher';
import type { BubbleState } from '../rules/state';
import type { Landing } from '../rules/step';
import { MODE_DEFAULTS, outcomeOf, totalScore, type BubbleMode } from './common';
import { countDown, endRun, rewardClear } from './solo';

const FRESH_ROWS = 5;
const FIRST_KINDS = 4;
const ROWS_PER_NEW_KIND = 8;
const CLEAR_BONUS_POINTS = 5000;
const ROWS_STREAM = 1;

/** How wide a board is, and how its rows come. */
export interface RowPace {
  /** In cells. */
  width: number;
  /** The shots between two rows: at first, and at the least. */
  firstInterval: number;
  lastInterval: number;
  /** The interval falls by one after each so many rows. */
  rowsPerSpeedUp: number;
}

/** What such a mode adds to the state. */
export interface RisingRows {
  pace: RowPace;
  /** How many rows have entered one by one; it sets the interval and the kinds. */
  rowsEntered: number;
  /** The stream from which rows are dealt. */
  random: Random;
}

function kindCount({ rowsEntered }: RisingRows): number {
  return FIRST_KINDS + Math.floor(rowsEntered / ROWS_PER_NEW_KIND);
}

function intervalShots({ pace, rowsEntered }: RisingRows): number {
  return Math.max(pace.lastInterval, pace.firstInterval - Math.floor(rowsEntered / pace.rowsPerSpeedUp));
}

/** The first board, and the state of its rows. */
export function startRows(pace: RowPace, seed: number): { mode: RisingRows; board: Board } {
  const mode = { pace, rowsEntered: 0, random: seedRandom(seed, ROWS_STREAM) };
  const board = createBoard({ width: pace.width, rows: [] });
  pushRows(board, FRESH_ROWS, kindCount(mode), mode.random);
  return { mode, board };
}

/** What follows the shots of a tick: new rows if they are due, then the line. The first side counts for all. */
export function afterLandings(
  state: BubbleState<RisingRows>,
  landings: readonly Landing[],
  events: BubbleEvent[],
): void {
  const { mode, sides } = state;
  const [side] = sides;
  const enter = (count: number): void => {
    pushRows(side.board, count, kindCount(mode), mode.random);
    side.shotsUntilDrop = intervalShots(mode);
    events.push({ type: 'rows-entered', player: 0, count });
  };
  if (isClear(side)) {
    rewardClear(state, CLEAR_BONUS_POINTS, events);
    enter(FRESH_ROWS);
  } else if (landings.some(() => countDown(side))) {
    mode.rowsEntered++;
    enter(1);
  }
  if (isPastLine(side.board)) endRun(state, 'lost', events);
  for (const each of sides) {
    if (state.phase === 'over') each.shot = null;
    retrace(each);
  }
}

/** The one result of all who play at the board. */
export function sharedOutcome(state: BubbleState<RisingRows>): Outcome {
  const [first, second] = state.records;
  const score = totalScore(state);
  const records = {
    biggestDrop: Math.max(first.biggestDrop, second.biggestDrop),
    biggestMatch: Math.max(first.biggestMatch, second.biggestMatch),
    rows: state.mode.rowsEntered,
  };
  return { ...outcomeOf(state), score, counts: score > 0 || state.phase === 'over', records };
}

/** What such a mode says of itself. */
export const RISING_DEFAULTS = {
  ...MODE_DEFAULTS,
  levels: 1,
  canEndIn: ({ level }) => level === 1,
  table: 'top-ten',
  rankBy: ['score'],
  rulesVersion: 1,
  records: { ...MODE_DEFAULTS.records, rows: 'endless.most-rows' },
  reach: { record: 'rows', title: 'endless.rows' },
} as const satisfies Partial<BubbleMode<RisingRows>>;
