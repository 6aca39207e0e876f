import type { Input } from '../../engine/input';
import type { Assists } from '../../engine/setup';
import type { BubbleEvent } from './events';
import { looseCells } from './grid';
import { countBy, type Removed } from './knock-down';
import { land, letFall } from './landing';
import { applyInput, dealAgain, fly, runShotTimer } from './launcher';
import { afterEndlessShot } from './modes/endless';
import { afterLevelShot } from './modes/solo';
import { judgeRound, receive, send } from './modes/versus';
import { proceed } from './start';
import type { BubbleState, Side } from './state';

/** A shot that came to rest in this tick, and what it knocked down. */
interface Landing {
  side: Side;
  removed: Removed[];
}

function updateRecords({ records }: BubbleState, removed: readonly Removed[]): void {
  records.biggestDrop = Math.max(records.biggestDrop, countBy(removed, 'detached'));
  records.biggestMatch = Math.max(records.biggestMatch, countBy(removed, 'matched'));
}

function afterLandings(state: BubbleState, landings: readonly Landing[], events: BubbleEvent[]): void {
  const { mode } = state;
  switch (mode.type) {
    case 'classic':
      afterLevelShot(state, state.level === mode.maps.length, events);
      break;
    case 'journey':
      afterLevelShot(state, true, events);
      break;
    case 'endless':
      afterEndlessShot(state, mode, events);
      break;
    case 'versus':
      // Both receive before either sends, so that two shots in one tick favour neither player.
      for (const { side } of landings) receive(mode, side, events);
      for (const { side, removed } of landings) send(state, side, removed, events);
      judgeRound(state, mode, events);
      break;
  }
}

function play(state: BubbleState, inputs: readonly Input[], events: BubbleEvent[]): void {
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
      if (!state.assists.noShotTimer) runShotTimer(side, events);
    } else if (fly(side.shot, side.player, events)) {
      const removed = land(side, side.shot, events);
      if (side.player === 0) updateRecords(state, removed);
      (landings ??= []).push({ side, removed });
    }
  }
  if (!landings) return;
  afterLandings(state, landings, events);
  if (state.phase === 'playing') for (const { side } of landings) dealAgain(side, events);
}

function changeAssists(state: BubbleState, assists: Assists): void {
  state.assists = { ...assists };
  if (assists.noShotTimer) for (const side of state.sides) side.readyTicks = 0;
}

/** Applies the inputs, moves the state on by one tick, and appends what happened to `events`. */
export function step(state: BubbleState, inputs: readonly Input[], events: BubbleEvent[]): void {
  for (const input of inputs) if (input.type === 'assist') changeAssists(state, input.assists);
  if (state.phase === 'playing') play(state, inputs, events);
  else if (state.phase === 'waiting' && inputs.some((input) => input.type === 'proceed')) proceed(state);
}
