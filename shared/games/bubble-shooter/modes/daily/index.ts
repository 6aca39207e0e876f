import { DAILY_DEFAULTS, twistOf } from '../../../../engine/daily';
import type { DailyMode } from '../../../../engine/game';
import { seedRandom } from '../../../../engine/random';
import { toTicks } from '../../../../engine/time';
import { createBoard, FIELD, isPastLine } from '../../board/board';
import type { BubbleEvent } from '../../rules/events';
import { isClear } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout } from '../../rules/state';
import { createRules, outcomeOf } from '../common';
import { endRun, lowerCeiling, rewardClear } from '../solo';
import { drawBoard } from './boards';
import { TWISTS } from './twists';

/** The shots of a day, for all its boards. */
export const DAILY_SHOTS = 50;

/** A run ends after this long, whatever shots are left. */
export const DAILY_TICKS = toTicks(180);

const CLEAR_BONUS_POINTS = 2000;

/** How long an empty board is shown before the next. */
const REST_TICKS = toTicks(1.2);

/** Each board has a stream of its own, after the bots', so that it is the same however it was reached. */
const FIRST_BOARD_STREAM = 4;

/** What the daily challenge adds to the state. */
export interface DailyState {
  seed: number;
  shotsLeft: number;
}

type State = BubbleState<DailyState>;

function layOut(seed: number, board: number, score: number): Layout {
  const twist = twistOf(TWISTS, seed);
  const dealer = seedRandom(seed, FIRST_BOARD_STREAM + board);
  const side = createSide({
    board: createBoard(drawBoard(dealer, twist)),
    dealer,
    score,
    shotsUntilDrop: twist.width,
  });
  return { sides: [{ ...side, bankFactor: twist.bankFactor }], level: 1, levelName: '' };
}

function afterLandings(state: State, _landings: unknown, events: BubbleEvent[]): void {
  const [side] = state.sides;
  const isLastShot = --state.mode.shotsLeft === 0;
  if (isClear(side)) {
    rewardClear(state, CLEAR_BONUS_POINTS, events);
    state.holdTicks = REST_TICKS;
  } else if (!isLastShot) {
    lowerCeiling(side, events);
  }
  if (isPastLine(side.board)) endRun(state, 'lost', events);
  else if (isLastShot) endRun(state, 'won', events);
}

function afterTick(state: State, _inputs: unknown, events: BubbleEvent[]): void {
  const { mode, sides, holdTicks, ticks, cleared } = state;
  if (ticks >= DAILY_TICKS && !sides[0].shot) endRun(state, 'won', events);
  else if (holdTicks === 1)
    Object.assign(state, layOut(mode.seed, cleared, sides[0].score), {
      holdTicks: 0,
      levelTicks: 0,
      bonus: 0,
    });
}

/** Bubble Shooter's daily challenge: as many points as its shots can make, on one board after another. */
export const daily: DailyMode<State, BubbleEvent> = {
  ...DAILY_DEFAULTS,
  tagline: 'bubble-shooter.daily-tagline',
  field: FIELD,
  twists: TWISTS,
  rules: {
    ...createRules<DailyState>({
      open: ({ seed }) => ({ mode: { seed, shotsLeft: DAILY_SHOTS }, ...layOut(seed, 0, 0) }),
      afterLandings,
      afterTick,
    }),
    outcome: (state) => ({ ...outcomeOf(state), records: {} }),
  },
};
