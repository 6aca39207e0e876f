import { isOnAt, type Assists } from '../../../engine/assists';
import type { Point } from '../../../engine/geometry';
import type { Setup } from '../../../engine/setup';
import { cellCentre, type Board } from '../board/board';
import { looseCells, type Place } from '../board/grid';
import { countBy, type Removed } from '../board/knock-down';
import type { BubbleEvent } from './events';
import type { BubbleInput } from './inputs';
import { isClear, land, letFall } from './landing';
import { applyInput, dealAgain, fly, retrace, runShotTimer } from './launcher';
import type { BubbleState, Layout, Records, Side } from './state';

/** A shot that came to rest in this tick, and what it knocked down. */
export interface Landing {
  side: Side;
  cell: Place;
  /** The centre of that cell, in pixels. */
  place: Point;
  removed: Removed[];
}

/** What a mode decides. Aiming, flying, landing and matching are the same in all. */
export interface ModeRules<ModeState, Start = Setup> {
  /** The first boards, and the state that only this mode has. */
  open(setup: Start): Layout & { mode: ModeState };
  /** What follows the shots that came to rest in this tick. */
  afterLandings(state: BubbleState<ModeState>, landings: readonly Landing[], events: BubbleEvent[]): void;
  /** The boards after a card, in a mode that waits at one. */
  nextLayout?(state: BubbleState<ModeState>): Layout;
  /** What ends each tick of play. */
  afterTick?(state: BubbleState<ModeState>, inputs: readonly BubbleInput[], events: BubbleEvent[]): void;
  /** The assists that it has whatever the player chooses. */
  fixedAssists?: Record<string, true>;
}

/** The state before the first tick. */
export function start<ModeState, Start extends Pick<Setup, 'assists'>>(
  rules: ModeRules<ModeState, Start>,
  setup: Start,
): BubbleState<ModeState> {
  const noRecords = { biggestDrop: 0, biggestMatch: 0 };
  return {
    holdTicks: 0,
    ...rules.open(setup),
    phase: 'playing',
    assists: { ...setup.assists, ...rules.fixedAssists },
    levelTicks: 0,
    ticks: 0,
    cleared: 0,
    bonus: 0,
    won: false,
    records: [{ ...noRecords }, { ...noRecords }],
  };
}

function updateRecords(records: Records, removed: readonly Removed[]): void {
  records.biggestDrop = Math.max(records.biggestDrop, countBy(removed, 'detached'));
  records.biggestMatch = Math.max(records.biggestMatch, countBy(removed, 'matched'));
}

/** Whether a side's bubble fires by itself in the end. */
export function hasShotTimer({ assists }: BubbleState, { player }: Side): boolean {
  return !isOnAt(assists, 'noShotTimer', player);
}

function sidesAt({ sides }: BubbleState, board: Board): Side[] {
  return sides.filter((side) => side.board === board);
}

/** Moves the launchers and their shots on, and returns the landings if there are any. */
function shoot(
  state: BubbleState,
  inputs: readonly BubbleInput[],
  events: BubbleEvent[],
): Landing[] | undefined {
  if (state.levelTicks === 0) {
    events.push({ type: 'level-started', level: state.level });
    for (const side of state.sides) letFall(side, looseCells(side.board), events);
  }
  state.levelTicks++;
  state.ticks++;
  const mayFire = state.holdTicks === 0;
  if (!mayFire) state.holdTicks--;
  let landings: Landing[] | undefined;
  for (const side of state.sides) {
    // On a shared board, the first side's shot may just have left nothing to deal from.
    const canDeal = landings === undefined || !isClear(side);
    for (const input of inputs) applyInput(side, input, mayFire && canDeal, events);
    if (!side.shot) {
      if (mayFire && canDeal && hasShotTimer(state, side)) runShotTimer(side, events);
    } else if (fly(side.shot, side.player, events)) {
      const { cell } = side.shot.path;
      const place = cellCentre(side.board, cell);
      const removed = land(side, side.shot, events);
      updateRecords(state.records[side.player], removed);
      (landings ??= []).push({ side, cell, place, removed });
      for (const other of sidesAt(state, side.board)) retrace(other);
    }
  }
  return landings;
}

function changeAssists(state: BubbleState, assists: Assists): void {
  state.assists = assists;
  for (const side of state.sides) if (!hasShotTimer(state, side)) side.readyTicks = 0;
}

/** Applies the inputs, moves the state on by one tick, and appends what happened to `events`. */
export function step<ModeState>(
  rules: ModeRules<ModeState>,
  state: BubbleState<ModeState>,
  inputs: readonly BubbleInput[],
  events: BubbleEvent[],
): void {
  for (const input of inputs)
    if (input.type === 'assist') changeAssists(state, { ...input.assists, ...rules.fixedAssists });
  if (state.phase === 'waiting' && inputs.some((input) => input.type === 'proceed')) {
    Object.assign(state, rules.nextLayout?.(state), { phase: 'playing', levelTicks: 0, bonus: 0 });
    return;
  }
  const landings = state.phase === 'playing' ? shoot(state, inputs, events) : undefined;
  if (landings) rules.afterLandings(state, landings, events);
  if (state.phase !== 'playing') return;
  if (landings)
    for (const { side } of landings) for (const each of sidesAt(state, side.board)) dealAgain(each, events);
  rules.afterTick?.(state, inputs, events);
}
