import { toTicks } from '../../../engine/time';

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
}

/** The bot of player 0, which also sets Journey's par: a good player, but not a perfect one. */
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
