import { uniform, type Random } from '../../../engine/random';
import type { Place } from '../board/grid';
import { tracePath } from '../board/path';
import type { Side } from '../rules/state';
import { judgeShot } from './judge';
import type { Skill } from './skill';

const SWEEP_LIMIT_TENTHS = 780;
const SWEEP_STEP_TENTHS = 6;
const ANGLES_PER_TICK = 24;

/** What a swap must gain to be worth its time, in bubbles knocked down. */
const SWAP_COST = 0.4;

/** What a shot through a window of no width would lose for being hard, in bubbles knocked down. */
const RISK_COST = 3;

/** Work that is spread over ticks: it yields once for each tick that it takes. */
export type Spread<Result> = Generator<undefined, Result>;

/** A range of angles, in tenths of a degree, that all lead to one cell. */
interface Window {
  cell: Place;
  bounces: number;
  from: number;
  to: number;
}

/** The shot that a bot has chosen. */
export interface Plan {
  /** In tenths of a degree. */
  angle: number;
  swap: boolean;
}

function widthOf({ from, to }: Window): number {
  return to - from + SWEEP_STEP_TENTHS;
}

/** The widest window to each cell that a shot can reach. */
function* findWindows(see: () => Side, maxBounces: number): Spread<Window[]> {
  const widest = new Map<number, Window>();
  let open: Window | undefined;
  let traced = 0;
  for (let angle = -SWEEP_LIMIT_TENTHS; angle <= SWEEP_LIMIT_TENTHS; angle += SWEEP_STEP_TENTHS) {
    if (++traced % ANGLES_PER_TICK === 0) yield;
    const { board, launcherX } = see();
    const { cell, points } = tracePath(board, angle, launcherX);
    const bounces = points.length - 2;
    if (bounces > maxBounces) {
      open = undefined;
      continue;
    }
    if (open?.cell.row !== cell.row || open.cell.column !== cell.column)
      open = { cell, bounces, from: angle, to: angle };
    open.to = angle;
    const key = cell.row * board.width + cell.column;
    if (widthOf(open) >= widthOf(widest.get(key) ?? open)) widest.set(key, open);
  }
  return [...widest.values()];
}

/** Chooses a shot. It judges one cell a tick, so that a bot in live play never holds up a frame. */
export function* planShot(see: () => Side, skill: Skill, random: Random): Spread<Plan> {
  const { loaded, next } = see();
  const choices = skill.swaps && next !== loaded ? [loaded, next] : [loaded];
  let best = { angle: 0, swap: false, value: -Infinity };
  for (const window of yield* findWindows(see, skill.maxBounces)) {
    yield;
    const side = see();
    const risk = Math.max(0, 1 - widthOf(window) / (2 * skill.aimErrorTenths));
    const { cell, bounces } = window;
    const angle = (window.from + window.to) / 2;
    for (const kind of choices) {
      const swap = kind !== loaded;
      const { worth, removed } = judgeShot(side.board, cell, kind, side.shotsUntilDrop === 1);
      const taste = skill.habit?.taste?.({ angle, bounces, cell, removed }, side) ?? 0;
      const value =
        worth + taste - RISK_COST * risk - (swap ? SWAP_COST : 0) + uniform(random, 0, skill.misjudgement);
      if (value > best.value) best = { angle, swap, value };
    }
  }
  return best;
}
