import pictures from '../../../../../assets/levels/zen.txt?raw';
import { seedRandom, uniform } from '../../../../engine/random';
import { MAX_SEED, type Setup } from '../../../../engine/setup';
import { toTicks } from '../../../../engine/time';
import { cellCentre, createBoard, rowsLeft } from '../../board/board';
import { placesWhere } from '../../board/grid';
import { takeOff } from '../../board/knock-down';
import { levelsOf } from '../../levels/read';
import type { BubbleEvent } from '../../rules/events';
import { isClear } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout, Side } from '../../rules/state';
import { start, type ModeRules } from '../../rules/step';
import { createRules, MODE_DEFAULTS, outcomeOf, type BubbleMode } from '../common';

const PICTURES = levelsOf(pictures);

/** How long an empty board is enjoyed before the next picture comes. */
const REST_TICKS = toTicks(2.5);

/** After this long a picture floats away and the next comes, so that no recording grows without end. */
const LONGEST_PICTURE_TICKS = toTicks(4 * 60);

/** What Zen adds to the state. Nothing of one picture is carried into the next. */
export interface ZenState {
  /** The seed from which this picture's bubbles are dealt. */
  seed: number;
}

function open({ level, seed }: Pick<Setup, 'level' | 'seed'>): Layout & { mode: ZenState } {
  const picture = PICTURES[level - 1];
  if (!picture) throw new RangeError(`Zen has pictures 1 to ${PICTURES.length}, not ${level}.`);
  const side = createSide({ board: createBoard(picture), dealer: seedRandom(seed), shotsUntilDrop: null });
  return { mode: { seed }, sides: [side], level, levelName: picture.name };
}

function floatAway({ board, player }: Side, fromRow: number, events: BubbleEvent[]): void {
  const places = placesWhere(board, (bubble, { row }) => bubble !== null && row >= fromRow);
  const bubbles = takeOff(board, places, 'detached').map((each) => ({ ...each, ...cellCentre(board, each) }));
  if (bubbles.length > 0) events.push({ type: 'floated-away', player, bubbles });
}

const modeRules: ModeRules<ZenState, Pick<Setup, 'level' | 'seed' | 'assists'>> = {
  open,
  fixedAssists: { noShotTimer: true, fullGuide: true },
  afterLandings(state, _landings, events) {
    const [side] = state.sides;
    // The last row above the line is the one that reaches it.
    floatAway(side, rowsLeft(side.board) - 1, events);
    if (!isClear(side)) return;
    state.holdTicks = REST_TICKS;
    events.push({ type: 'level-cleared', player: 0, bonus: 0 });
  },
  afterTick(state, _inputs, events) {
    const { holdTicks, ticks, level, assists, sides } = state;
    if (holdTicks === 1) {
      const seed = Math.floor(uniform(sides[0].dealer, 0, MAX_SEED));
      Object.assign(state, start(modeRules, { level: (level % PICTURES.length) + 1, seed, assists }));
    } else if (holdTicks === 0 && ticks >= LONGEST_PICTURE_TICKS) {
      sides[0].shot = null;
      floatAway(sides[0], 0, events);
      state.holdTicks = REST_TICKS;
    }
  },
};

/** Bubble Shooter's Zen: pictures in three kinds, with no timer, no loss and no end. */
export const zen: BubbleMode<ZenState> = {
  ...MODE_DEFAULTS,
  id: 'zen',
  title: 'mode.zen',
  tagline: 'bubble-shooter.zen.tagline',
  levels: PICTURES.length,
  table: 'none',
  rankBy: ['ticks'],
  records: {},
  hasEnd: false,
  isChildproof: true,
  rulesVersion: 1,
  rules: {
    ...createRules(modeRules),
    outcome: (state: BubbleState) => ({ ...outcomeOf(state), counts: false, score: 0, records: {} }),
  },
  freshStart: ({ ticks, level, mode }) => (ticks === 0 ? { level, seed: mode.seed } : undefined),
};
