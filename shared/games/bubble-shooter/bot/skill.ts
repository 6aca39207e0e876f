import { toTicks } from '../../../engine/time';
import type { Place } from '../board/grid';
import type { Removed } from '../board/knock-down';
import type { Side } from '../rules/state';

/** A shot that a bot considers. */
export interface Candidate {
  /** In tenths of a degree. */
  angle: number;
  bounces: number;
  cell: Place;
  /** What it would knock down. */
  removed: readonly Removed[];
}

/** A way of playing that can be seen. */
export interface Habit {
  /** What it adds to the worth of a shot, in bubbles knocked down. */
  taste?: (shot: Candidate, side: Side) => number;
  /** How long it waits before a shot, in ticks, on top of its usual time. */
  pause?: (side: Side) => number;
  /** The angles to which it turns before it takes aim, in tenths of a degree. */
  swings?: readonly number[];
  /** How often it swaps before it takes aim. An even number changes nothing. */
  idleSwaps?: number;
}

/** How well a bot plays. */
export interface Skill {
  /** How long it looks at the board before it starts to plan, in ticks, on top of a bot's human limits. */
  thinkTicks: number;
  /** The most by which its aim is off, in tenths of a degree. */
  aimErrorTenths: number;
  /** The most bounces that it plans with. */
  maxBounces: number;
  /** Whether it also considers the next bubble. */
  swaps: boolean;
  /** The most by which it misjudges a shot, in bubbles knocked down. */
  misjudgement: number;
  habit?: Habit;
}

/** The bot of player 0, whose games also set Journey's par: a good player, but not a perfect one. */
export const STEADY: Skill = {
  thinkTicks: 0,
  aimErrorTenths: 40,
  maxBounces: 1,
  swaps: true,
  misjudgement: 4,
};

/** A careful beginner: slow, a little shaky, and blind to bank shots and the swap. */
export const BEGINNER: Skill = {
  thinkTicks: toTicks(2),
  aimErrorTenths: 50,
  maxBounces: 0,
  swaps: false,
  misjudgement: 6,
};

/** An unhurried player who banks, and never swaps. */
export const NORMAL: Skill = {
  thinkTicks: toTicks(1),
  aimErrorTenths: 25,
  maxBounces: 1,
  swaps: false,
  misjudgement: 2,
};

/** As good as a bot gets within its human limits. */
export const HARD: Skill = { thinkTicks: 0, aimErrorTenths: 5, maxBounces: 2, swaps: true, misjudgement: 0 };
