import type { Player } from '../../../engine/input';
import { pick, seedRandom, uniform } from '../../../engine/random';
import { MAX_SEED } from '../../../engine/setup';
import { cellCentre, createBoard, FIELD_CENTRE_X, isPastLine } from '../board';
import type { BubbleEvent, Placed } from '../events';
import { canHold, isKind, placesWhere, ROWS_ABOVE_LINE, setCell } from '../grid';
import type { Removed } from '../knock-down';
import { isClear } from '../landing';
import { createSide } from '../launcher';
import type { BubbleState, Layout, Side, VersusMode } from '../state';
import { pushRows } from './endless';

/** How many rounds win a match. */
export const ROUNDS_TO_WIN = 2;

const WIDTH_CELLS = 8;
const FIRST_ROWS = 5;
const FIRST_KINDS = 5;
const MAX_ARRIVALS = 7;
const ARRIVALS_STREAM = 1;

/** The middle of each player's board, in pixels: player 0 is on the left. */
const CENTRES_X = [FIELD_CENTRE_X / 2, (FIELD_CENTRE_X * 3) / 2] as const;

/** A match before its first round. */
export function createVersus(seed: number, hasBot: boolean): VersusMode {
  const arrivals = seedRandom(seed, ARRIVALS_STREAM);
  return {
    type: 'versus',
    hasBot,
    round: 1,
    roundsWon: [0, 0],
    winner: null,
    random: seedRandom(seed),
    arrivals: [{ ...arrivals }, { ...arrivals }],
  };
}

/** Begins the next round: the same board and an equal dealer for both. The scores of `before` carry over. */
export function layOutRound(mode: VersusMode, before: readonly Side[] = []): Layout {
  if (mode.winner !== null) mode.round++;
  mode.winner = null;
  const start = createBoard({ width: WIDTH_CELLS, rows: [] });
  pushRows(start, FIRST_ROWS, FIRST_KINDS, mode.random);
  const seed = Math.floor(uniform(mode.random, 0, MAX_SEED));
  const sideOf = (player: Player): Side => {
    const board = { ...structuredClone(start), centreX: CENTRES_X[player] };
    const score = before[player]?.score;
    return createSide({ player, board, score, dealer: seedRandom(seed), shotsUntilDrop: null });
  };
  return { sides: [sideOf(0), sideOf(1)], level: 1, levelName: '' };
}

/** After a side's shot, lets the bubbles that wait for it arrive, unless the shot has cleared its board. */
export function receive(mode: VersusMode, side: Side, events: BubbleEvent[]): void {
  if (side.incoming.length === 0 || isClear(side)) return;
  const { board, player } = side;
  const bubbles: Placed[] = [];
  for (const kind of side.incoming.splice(0, MAX_ARRIVALS)) {
    const free = placesWhere(board, (_, place) => place.row <= ROWS_ABOVE_LINE && canHold(board, place));
    const place = pick(mode.arrivals[player], free);
    setCell(board, place, kind);
    bubbles.push({ kind, ...place, ...cellCentre(board, place) });
    if (isPastLine(board)) break;
  }
  events.push({ type: 'bubbles-arrived', player, bubbles });
}

/** Sends the bubbles that a side's shot has detached to wait at the other board. */
export function send(state: BubbleState, from: Side, removed: Removed[], events: BubbleEvent[]): void {
  const kinds = removed.flatMap(({ bubble, cause }) =>
    cause === 'detached' && isKind(bubble) ? bubble : [],
  );
  if (kinds.length === 0) return;
  state.sides[1 - from.player]?.incoming.push(...kinds);
  events.push({ type: 'bubbles-sent', player: from.player, count: kinds.length });
}

type RoundStatus = 'cleared' | 'playing' | 'lost';

function roundStatus(side: Side): RoundStatus {
  if (isClear(side)) return 'cleared';
  return isPastLine(side.board) ? 'lost' : 'playing';
}

/** Ends the round, and with it perhaps the match, if a board is clear or past the line. */
export function judgeRound(state: BubbleState, mode: VersusMode, events: BubbleEvent[]): void {
  const [left, right] = state.sides.map(roundStatus);
  if (left === 'playing' && right === 'playing') return;
  const ahead = left === 'cleared' || right === 'lost' ? 0 : 1;
  const winner = left === right ? null : ahead;
  mode.winner = winner;
  state.phase = 'waiting';
  for (const side of state.sides) side.shot = null;
  events.push({ type: 'round-ended', winner });
  if (winner === null) return;
  mode.roundsWon[winner]++;
  state.cleared = mode.roundsWon[0];
  if (mode.roundsWon[winner] < ROUNDS_TO_WIN) return;
  state.phase = 'over';
  state.won = winner === 0;
  events.push(winner === 1 && mode.hasBot ? { type: 'lost', player: 0 } : { type: 'won', player: winner });
}
