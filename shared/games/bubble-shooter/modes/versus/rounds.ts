import { pick, seedRandom, uniform, type Random } from '../../../../engine/random';
import { MAX_SEED } from '../../../../engine/setup';
import { cellCentre, createBoard, FIELD_CENTRE_X, isPastLine } from '../../board/board';
import type { BubbleEvent, Placed } from '../../rules/events';
import { canHold, isKind, placesWhere, ROWS_ABOVE_LINE, setCell } from '../../board/grid';
import type { Removed } from '../../board/knock-down';
import { pushRows } from '../../board/random-rows';
import type { Player } from '../../rules/inputs';
import { isClear } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout, Side } from '../../rules/state';
import type { Landing } from '../../rules/step';

/** How many rounds win a match. */
export const ROUNDS_TO_WIN = 2;

const WIDTH_CELLS = 8;
const FIRST_ROWS = 5;
const FIRST_KINDS = 5;
const MAX_ARRIVALS = 7;
const ARRIVALS_STREAM = 1;

/** The middle of each player's board, in pixels: player 0 is on the left. */
const CENTRES_X = [FIELD_CENTRE_X / 2, (FIELD_CENTRE_X * 3) / 2] as const;

/** What Versus adds to the state. */
export interface VersusState {
  /** Whether player 1 is a bot. */
  hasBot: boolean;
  /** The round in play or just ended, from 1. A tie plays the same round again. */
  round: number;
  /** The rounds that each player has won. */
  roundsWon: [number, number];
  /** Who won the round just ended, and so the match once it is over; `null` in play and after a tie. */
  winner: Player | null;
  /** The stream from which each round's board and seed are drawn. */
  random: Random;
  /** Each player's stream of cells for arriving bubbles. */
  arrivals: [Random, Random];
}

/** A match before its first round. */
export function startMatch(seed: number, hasBot: boolean): VersusState {
  const arrivals = seedRandom(seed, ARRIVALS_STREAM);
  return {
    hasBot,
    round: 1,
    roundsWon: [0, 0],
    winner: null,
    random: seedRandom(seed),
    arrivals: [{ ...arrivals }, { ...arrivals }],
  };
}

/** Begins the next round: the same board and an equal dealer for both. The scores of `before` carry over. */
export function layOutRound(mode: VersusState, before: readonly Side[] = []): Layout {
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
function receive(mode: VersusState, side: Side, events: BubbleEvent[]): void {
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
function send(state: BubbleState, from: Side, removed: Removed[], events: BubbleEvent[]): void {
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
function judgeRound(state: BubbleState, mode: VersusState, events: BubbleEvent[]): void {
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

/** What follows the shots of one tick: bubbles cross between the boards, and the round may end. */
export function afterLandings(
  state: BubbleState<VersusState>,
  landings: readonly Landing[],
  events: BubbleEvent[],
): void {
  // Both receive before either sends, so that two shots in one tick favour neither player.
  for (const { side } of landings) receive(state.mode, side, events);
  for (const { side, removed } of landings) send(state, side, removed, events);
  judgeRound(state, state.mode, events);
}
