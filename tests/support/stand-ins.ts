// The stand-ins for players, by which Bubble Shooter's levels and matches are measured.
import { toTicks } from '#shared/engine/time';
import { BEGINNER, HARD, type Skill } from '#shared/games/bubble-shooter/bot/skill';

/** A bot's aim is off by the difference of two even draws, whose σ is this share of the largest error. */
const SIGMA_SHARE = 1 / Math.sqrt(6);

function offBy(sigmaDegrees: number): number {
  return Math.round((10 * sigmaDegrees) / SIGMA_SHARE);
}

/** Plans well, at three clicks a second, and is off by σ = 2°. */
export const ORDINARY: Skill = { ...HARD, maxBounces: 1, aimErrorTenths: offBy(2) };

/** Takes about 3 s for a shot, neither banks nor swaps, and is off by σ = 15°. */
export const CHILD: Skill = {
  ...BEGINNER,
  aimErrorTenths: offBy(15),
  thinkTicks: toTicks(1.9),
  misjudgement: 2,
};
