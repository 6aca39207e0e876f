import type { Point } from '../../../engine/geometry';
import { pick, type Random } from '../../../engine/random';
import { toTicks } from '../../../engine/time';
import type { Board } from '../board/board';
import type { BubbleEvent } from './events';
import { hangingKinds, kindsOn } from '../board/grid';
import { clampAim, pointAlong, SHOT_PIXELS_PER_TICK, tracePath } from '../board/path';
import type { BubbleInput, Player } from './inputs';
import type { Shot, Side } from './state';

/** How long a bubble may be ready before it fires by itself, in ticks. */
export const SHOT_TIMER_TICKS = toTicks(12);

/** How long a bubble has been ready when `Hurry!` appears, in ticks. */
export const HURRY_TICKS = SHOT_TIMER_TICKS - toTicks(4);

/** What a side begins a level or round with. */
interface SideStart {
  player?: Player;
  board: Board;
  /** Without it, the middle of the board. */
  launcherX?: number;
  dealer: Random;
  shotsUntilDrop: number | null;
  score?: number;
}

/** A side with its first two bubbles dealt. */
export function createSide({ player = 0, score = 0, ...start }: SideStart): Side {
  const kinds = hangingKinds(start.board);
  const loaded = pick(start.dealer, kinds);
  const next = pick(start.dealer, kinds);
  const { launcherX = start.board.centreX } = start;
  const ready = { loaded, next, aim: 0, shot: null, readyTicks: 0 };
  return { ...start, ...ready, player, launcherX, score, shots: 0, incoming: [] };
}

function fire(side: Side, byTimer: boolean, events: BubbleEvent[]): void {
  events.push({ type: 'fired', player: side.player, kind: side.loaded, angle: side.aim, byTimer });
  side.shot = {
    kind: side.loaded,
    path: tracePath(side.board, side.aim, side.launcherX),
    ticks: 0,
    angle: side.aim,
  };
  side.readyTicks = 0;
  side.loaded = side.next;
  side.next = pick(side.dealer, kindsOn(side.board));
}

/** Turns, fires or swaps, if the input is for this side's launcher. */
export function applyInput(side: Side, input: BubbleInput, mayFire: boolean, events: BubbleEvent[]): void {
  if (!('player' in input) || input.player !== side.player || input.type === 'pass') return;
  if (input.type === 'swap') {
    [side.loaded, side.next] = [side.next, side.loaded];
    events.push({ type: 'swapped', player: side.player });
    return;
  }
  side.aim = clampAim(input.angle);
  if (input.type === 'fire' && mayFire && !side.shot) fire(side, false, events);
}

/** Moves the shot timer of a ready launcher on by one tick. */
export function runShotTimer(side: Side, events: BubbleEvent[]): void {
  side.readyTicks++;
  if (side.readyTicks === HURRY_TICKS) events.push({ type: 'hurry', player: side.player });
  if (side.readyTicks === SHOT_TIMER_TICKS) fire(side, true, events);
}

/** Moves a shot on by one tick, and says whether it has reached the end of its path. */
export function fly(shot: Shot, player: Player, events: BubbleEvent[]): boolean {
  const before = shot.ticks * SHOT_PIXELS_PER_TICK;
  const after = ++shot.ticks * SHOT_PIXELS_PER_TICK;
  for (const { x, y, distance } of shot.path.points) {
    const isBounce = distance > before && distance <= after && distance < shot.path.length;
    if (isBounce) events.push({ type: 'bounced', player, x, y });
  }
  return after >= shot.path.length;
}

/** Gives a fired shot the rest of its path afresh, because its board has changed under it. */
export function retrace({ shot, board, launcherX }: Side): void {
  if (!shot || shot.angle === null) return;
  shot.path = tracePath(board, shot.angle, launcherX, shot.ticks * SHOT_PIXELS_PER_TICK);
}

/** Writes into `out`, and returns, where a shot was `lag` ticks ago; `lag` may be a fraction. */
export function shotPosition(shot: Shot, lag: number, out: Point): Point {
  return pointAlong(shot.path, (shot.ticks - lag) * SHOT_PIXELS_PER_TICK, out);
}

/** Deals again each waiting bubble whose kind has left the board. */
export function dealAgain(side: Side, events: BubbleEvent[]): void {
  const kinds = kindsOn(side.board);
  for (const slot of ['loaded', 'next'] as const) {
    const from = side[slot];
    if (kinds.length === 0 || kinds.includes(from)) continue;
    side[slot] = pick(side.dealer, kinds);
    events.push({ type: 'dealt-again', player: side.player, slot, from, to: side[slot] });
  }
}
