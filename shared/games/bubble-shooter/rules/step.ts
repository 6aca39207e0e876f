import { isOn, type Assists } from '../../../engine/assists';
import type { Setup } from '../../../engine/setup';
import { looseCells } from '../board/grid';
import { countBy, type Removed } from '../board/knock-down';
import type { BubbleEvent } from './events';
import type { BubbleInput } from './inputs';
import { land, letFall } from './landing';
import { applyInput, dealAgain, fly, runShotTimer } from './launcher';
import type { BubbleState, Layout, Side } from './state';

/** A shot that came to rest in this tick, and what it knocked down. */
export interface Landing {
  side: Side;
  removed: Removed[];
}

/** What a mode decides. Aiming, flying, landing and matching are the same in all. */
export interface ModeRules<ModeState> {
  /** The first boards, and the state that only this mode has. */
  open(setup: Setup): Layout & { mode: ModeState };
  /** What follows the shots that came to rest in this tick. */
  afterLandings(state: BubbleState<ModeState>, landings: readonly Landing[], events: BubbleEvent[]): void;
  /** The boards after a card, in a mode that waits at one. */
  nextLayout?(state: BubbleState<ModeState>): Layout;
}

/** The state before the first tick. */
export function start<ModeState>(rules: ModeRules<ModeState>, setup: Setup): BubbleState<ModeState> {
  return {
    ...rules.open(setup),
    phase: 'playing',
    assists: { ...setup.assists },
    levelTicks: 0,
    ticks: 0,
    cleared: 0,
    bonus: 0,
    won: false,
    records: { biggestDrop: 0, biggestMatch: 0 },
  };
}

function updateRecords({ records }: BubbleState, removed: readonly Removed[]): void {
  records.biggestDrop = Math.max(records.biggestDrop, countBy(removed, 'detached'));
  records.biggestMatch = Math.max(records.biggestMatch, countBy(removed, 'matched'));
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
  let landings: Landing[] | undefined;
  for (const side of state.sides) {
    for (const input of inputs) applyInput(side, input, events);
    if (!side.shot) {
      if (!isOn(state.assists, 'noShotTimer')) runShotTimer(side, events);
    } else if (fly(side.shot, side.player, events)) {
      const removed = land(side, side.shot, events);
      if (side.player === 0) updateRecords(state, removed);
      (landings ??= []).push({ side, removed });
    }
  }
  return landings;
}

function changeAssists(state: BubbleState, assists: Assists): void {
  state.assists = { ...assists };
  if (isOn(assists, 'noShotTimer')) for (const side of state.sides) side.readyTicks = 0;
}

/** Applies the inputs, moves the state on by one tick, and appends what happened to `events`. */
export function step<ModeState>(
  rules: ModeRules<ModeState>,
  state: BubbleState<ModeState>,
  inputs: readonly BubbleInput[],
  events: BubbleEvent[],
): void {
  for (const input of inputs) if (input.type === 'assist') changeAssists(state, input.assists);
  if (state.phase === 'waiting' && inputs.some((input) => input.type === 'proceed')) {
    Object.assign(state, rules.nextLayout?.(state), { phase: 'playing', levelTicks: 0, bonus: 0 });
    return;
  }
  const landings = state.phase === 'playing' ? shoot(state, inputs, events) : undefined;
  if (!landings) return;
  rules.afterLandings(state, landings, events);
  if (state.phase === 'playing') for (const { side } of landings) dealAgain(side, events);
}
