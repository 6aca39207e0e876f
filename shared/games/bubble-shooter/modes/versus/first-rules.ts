// The rules by which matches of rules' version 1 are watched and continued. No new match has them.
import { seedRandom } from '../../../../engine/random';
import { createBoard, isPastLine } from '../../board/board';
import { detachedKinds } from '../../board/knock-down';
import { pushRows } from '../../board/random-rows';
import type { BubbleEvent } from '../../rules/events';
import type { Player } from '../../rules/inputs';
import { isClear } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout, Side } from '../../rules/state';
import type { Landing } from '../../rules/step';
import { receive, send } from './attacks';
import {
  beginRound,
  CENTRES_X,
  endRound,
  KIND_COUNT,
  WIDTH_CELLS,
  type Match,
  type RoundRules,
} from './match';

const FIRST_ROWS = 5;
const MAX_ARRIVALS = 7;

/** Begins a round: the same board and an equal dealer for both. */
function layOutRound(match: Match, before: readonly Side[]): Layout {
  const start = createBoard({ width: WIDTH_CELLS, rows: [] });
  pushRows(start, FIRST_ROWS, KIND_COUNT, match.random);
  const seed = beginRound(match);
  const sideOf = (player: Player): Side => {
    const board = { ...structuredClone(start), centreX: CENTRES_X[player] };
    const score = before[player]?.score;
    return createSide({ player, board, score, dealer: seedRandom(seed), shotsUntilDrop: null });
  };
  return { sides: [sideOf(0), sideOf(1)], level: 1, levelName: '' };
}

function roundStatus(side: Side): 'cleared' | 'playing' | 'lost' {
  if (isClear(side)) return 'cleared';
  return isPastLine(side.board) ? 'lost' : 'playing';
}

/** What follows the shots of one tick: detached bubbles cross, and a clear board or the line ends the round. */
function afterLandings(state: BubbleState<Match>, landings: readonly Landing[], events: BubbleEvent[]): void {
  // Both receive before either sends, so that two shots in one tick favour neither player.
  for (const { side } of landings) if (!isClear(side)) receive(state.mode, side, MAX_ARRIVALS, events);
  for (const landing of landings) send(state, landing, detachedKinds(landing.removed), events);
  const [left, right] = state.sides.map(roundStatus);
  if (left === 'playing' && right === 'playing') return;
  const winner = left === 'cleared' || right === 'lost' ? 0 : 1;
  const decider = left === 'cleared' || right === 'cleared' ? 'clear' : 'shot';
  endRound(state, left === right ? undefined : { winner, decider }, events);
}

/** Version 1. */
export const FIRST_RULES: RoundRules = { layOutRound, afterLandings };
