// The rules of every new match: only the line loses a round, and rows and attacks push both boards toward it.
import { otherSeat } from '../../../../engine/seats';
import { pick, seedRandom } from '../../../../engine/random';
import { TICKS_PER_SECOND, toSeconds, toTicks } from '../../../../engine/time';
import { createBoard, isPastLine, rowsLeft } from '../../board/board';
import { isKind, KINDS, looseCells, placesWhere, type Kind } from '../../board/grid';
import { MIN_GROUP } from '../../board/knock-down';
import { pushRows } from '../../board/random-rows';
import type { BubbleEvent } from '../../rules/events';
import type { Player } from '../../rules/inputs';
import { isClear, letFall } from '../../rules/landing';
import { createSide } from '../../rules/launcher';
import type { BubbleState, Layout, Side } from '../../rules/state';
import type { Landing } from '../../rules/step';
import { countDown } from '../solo';
import { receive, send } from './attacks';
import { continueChain } from './chains';
import { beginRound, CENTRES_X, endRound, KIND_COUNT, WIDTH_CELLS } from './match';
import type { Contestant, Decider, Match, RoundRules } from './match';

/** How long the countdown before a round lasts. */
export const COUNTDOWN_TICKS = toTicks(3);

/**
 * The tick of a round at which overtime begins. Until then only an attack can end it: otherwise two beginners would each
 * fall to their own misses, long before either had hit the other.
 */
export const OVERTIME_TICKS = COUNTDOWN_TICKS + toTicks(120);

/** How long a sent bubble flies, and then hangs above the other board, before it may land there. */
export const ATTACK_TICKS = { flight: toTicks(0.7), warning: toTicks(0.8) };

/** So long a wait counts as a shot. Otherwise whoever fired last, or never, would outlast the other. */
export const TURN_TICKS = toTicks(4);

/** How many bubbles a cleared board sends, beside those of its shot. */
const CLEAR_ATTACK = 10;
const CLEAR_BONUS_POINTS = 1000;

/** The interval between rows falls with the time and with a side's shots. Either alone would take it to nothing in so many. */
const SPEED_UP = { seconds: 1000, shots: 190 };

/** Chains keep a board emptier, so with them the interval falls this many times as fast. */
const CHAINS_SPEED_UP = 1.6;

const ROWS_STREAM = 1;

/** Begins a round: equal rows and an equal dealer for both. */
function layOutRound(match: Match, before: readonly Side[]): Layout {
  const seed = beginRound(match);
  const sideOf = (player: Player): Side => {
    const contestant = match.contestants[player];
    const { rows, pace } = contestant.handicap;
    contestant.rows = seedRandom(seed, ROWS_STREAM);
    contestant.waitedTicks = 0;
    contestant.chain = { fallen: [], links: 0 };
    const board = createBoard({ width: WIDTH_CELLS, rows: [] }, CENTRES_X[player]);
    pushRows(board, rows, KIND_COUNT, contestant.rows);
    const score = before[player]?.score;
    return createSide({ player, board, score, dealer: seedRandom(seed), shotsUntilDrop: pace.interval });
  };
  return { sides: [sideOf(0), sideOf(1)], level: 1, levelName: '', holdTicks: COUNTDOWN_TICKS };
}

/** What a shot sends: its match beyond the three, all that it detached, and more for a cleared board. */
function attackOf({ side, removed }: Landing, { arrivals }: Contestant): Kind[] {
  const knocked = removed.slice(MIN_GROUP).map(({ bubble }) => bubble);
  const extra = Array.from({ length: isClear(side) ? CLEAR_ATTACK : 0 }, () =>
    pick(arrivals, KINDS.slice(0, KIND_COUNT)),
  );
  return [...knocked.filter(isKind), ...extra];
}

function enterRows(
  { mode, levelTicks }: BubbleState<Match>,
  side: Side,
  count: number,
  events: BubbleEvent[],
): void {
  const { handicap, rows } = mode.contestants[side.player];
  const progress = toSeconds(levelTicks) / SPEED_UP.seconds + side.shots / SPEED_UP.shots;
  const share = 1 - progress * (mode.hasChains ? CHAINS_SPEED_UP : 1);
  pushRows(side.board, count, KIND_COUNT, rows);
  side.shotsUntilDrop = Math.max(1, Math.ceil(handicap.pace.interval * share));
  events.push({ type: 'rows-entered', player: side.player, count });
}

/** Whether a side's own shot or new row has lost it the round. Before overtime, what lies past the line falls off instead. */
function overflows({ levelTicks }: BubbleState, side: Side, events: BubbleEvent[]): boolean {
  const { board } = side;
  if (!isPastLine(board)) return false;
  if (levelTicks >= OVERTIME_TICKS) return true;
  const past = placesWhere(board, (_, { row }) => row >= rowsLeft(board));
  letFall(side, past, events);
  letFall(side, looseCells(board), events);
  return false;
}

/** Ends a side's turn with its new rows and the bubbles that are due. Returns what took it past the line, if any did. */
function endTurn(state: BubbleState<Match>, side: Side, events: BubbleEvent[]): Decider | undefined {
  const { rows, pace } = state.mode.contestants[side.player].handicap;
  if (isClear(side)) {
    side.score += CLEAR_BONUS_POINTS;
    events.push({ type: 'level-cleared', player: side.player, bonus: CLEAR_BONUS_POINTS });
    enterRows(state, side, rows, events);
    return undefined;
  }
  if (overflows(state, side, events)) return 'shot';
  if (countDown(side)) enterRows(state, side, 1, events);
  if (overflows(state, side, events)) return 'row';
  const sentBy = state.levelTicks - ATTACK_TICKS.flight - ATTACK_TICKS.warning;
  const due = side.incoming.filter(({ sentAt }) => sentAt <= sentBy).length;
  receive(state.mode, side, Math.min(due, pace.arrivals), events);
  return isPastLine(side.board) ? 'attack' : undefined;
}

/** Ends the turns of these sides, and the round if that takes a board past the line. */
function endTurns(state: BubbleState<Match>, sides: readonly Side[], events: BubbleEvent[]): void {
  const wins = sides.flatMap((side) => {
    state.mode.contestants[side.player].waitedTicks = 0;
    const decider = endTurn(state, side, events);
    return decider ? { winner: otherSeat(side.player), decider } : [];
  });
  if (wins.length > 0) endRound(state, wins.length === 1 ? wins[0] : undefined, events);
}

/** What follows the shots of one tick: their attacks, and their chains or else the end of their turns. */
function afterLandings(state: BubbleState<Match>, landings: readonly Landing[], events: BubbleEvent[]): void {
  const { contestants, hasChains } = state.mode;
  for (const landing of landings) {
    const { side, removed } = landing;
    send(state, landing, attackOf(landing, contestants[side.player]), events);
    if (hasChains) continueChain(side, contestants[side.player], removed, events);
  }
  endTurns(
    state,
    landings.map(({ side }) => side).filter(({ shot }) => !shot),
    events,
  );
}

/** Counts the seconds down to a round. After that, it ends the turn of whoever has waited too long to fire. */
function afterTick(state: BubbleState<Match>, _inputs: unknown, events: BubbleEvent[]): void {
  const { levelTicks, holdTicks, sides, mode } = state;
  if (levelTicks <= COUNTDOWN_TICKS) {
    if (levelTicks === 1 || holdTicks % TICKS_PER_SECOND === 0)
      events.push({ type: 'countdown', count: Math.ceil(toSeconds(holdTicks)) });
    return;
  }
  if (levelTicks === OVERTIME_TICKS) events.push({ type: 'overtime' });
  const late = sides.filter(
    ({ shot, player }) => !shot && ++mode.contestants[player].waitedTicks >= TURN_TICKS,
  );
  if (late.length > 0) endTurns(state, late, events);
}

/** Version 2. */
export const SECOND_RULES: RoundRules = { layOutRound, afterLandings, afterTick };
