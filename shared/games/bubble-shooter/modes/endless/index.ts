import { seedRandom, type Random } from '../../../../engine/random';
import type { Setup } from '../../../../engine/setup';
import { createBoard, isPastLine } from '../../board/board';
import { pushRows } from '../../board/random-rows';
import type { BubbleEvent } from '../../rules/events';
import { isClear } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout } from '../../rules/state';
import { createRules, MODE_DEFAULTS, outcomeOf, type BubbleMode } from '../common';
import { countDown, endRun, rewardClear } from '../solo';

const WIDTH_CELLS = 11;
const FRESH_ROWS = 5;
const FIRST_KINDS = 4;
const ROWS_PER_NEW_KIND = 8;
const FIRST_INTERVAL_SHOTS = 10;
const LAST_INTERVAL_SHOTS = 4;
const ROWS_PER_SPEED_UP = 5;
const CLEAR_BONUS_POINTS = 5000;
const ROWS_STREAM = 1;

/** What Endless adds to the state. */
export interface EndlessState {
  /** How many rows have entered one by one; it sets the pace and the kinds. */
  rowsEntered: number;
  /** The stream from which rows are dealt. */
  random: Random;
}

function kindCount({ rowsEntered }: EndlessState): number {
  return FIRST_KINDS + Math.floor(rowsEntered / ROWS_PER_NEW_KIND);
}

function intervalShots({ rowsEntered }: EndlessState): number {
  return Math.max(LAST_INTERVAL_SHOTS, FIRST_INTERVAL_SHOTS - Math.floor(rowsEntered / ROWS_PER_SPEED_UP));
}

function open({ seed }: Setup): Layout & { mode: EndlessState } {
  const mode = { rowsEntered: 0, random: seedRandom(seed, ROWS_STREAM) };
  const board = createBoard({ width: WIDTH_CELLS, rows: [] });
  pushRows(board, FRESH_ROWS, kindCount(mode), mode.random);
  const side = createSide({ board, dealer: seedRandom(seed), shotsUntilDrop: intervalShots(mode) });
  return { mode, sides: [side], level: 1, levelName: '' };
}

/** What follows a shot: new rows if they are due, then the line. */
function afterShot(state: BubbleState<EndlessState>, events: BubbleEvent[]): void {
  const { mode } = state;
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

/** Endless: rows keep coming, faster and in more kinds, until one crosses the line. */
export const endless: BubbleMode<EndlessState> = {
  ...MODE_DEFAULTS,
  id: 'endless',
  title: 'endless.title',
  tagline: 'endless.tagline',
  levels: 1,
  canEndIn: ({ level }) => level === 1,
  table: 'top-ten',
  rankBy: ['score'],
  rulesVersion: 1,
  records: { ...MODE_DEFAULTS.records, rows: 'endless.most-rows' },
  reach: { record: 'rows', title: 'endless.rows' },
  rules: {
    ...createRules({ open, afterLandings: (state, _landings, events) => afterShot(state, events) }),
    outcome: (state) => ({
      ...outcomeOf(state),
      records: { ...state.records, rows: state.mode.rowsEntered },
    }),
  },
};
