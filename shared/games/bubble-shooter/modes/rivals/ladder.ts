import { toTicks } from '../../../../engine/time';
import { HARD, type Skill } from '../../bot/skill';
import * as habits from './habits';

/** The rivals from the bottom rung up. Progress is saved under these ids, and a replay knows them by their places. */
export const RIVAL_IDS = [
  'fizz',
  'plumb',
  'lefty',
  'swish',
  'juggles',
  'dozy',
  'salvo',
  'prickle',
  'magpie',
  'rico',
  'tidy',
  'ace',
] as const;

/** One of {@link RIVAL_IDS}. */
export type RivalId = (typeof RIVAL_IDS)[number];

function skill(
  thinkSeconds: number,
  aimErrorTenths: number,
  misjudgement: number,
  more: Partial<Skill> = {},
): Skill {
  return {
    thinkTicks: toTicks(thinkSeconds),
    aimErrorTenths,
    misjudgement,
    maxBounces: 0,
    swaps: false,
    ...more,
  };
}

/** How each rival plays. `tests/slow/rivals.test.ts` measures the steps between them. */
export const RIVAL_SKILLS: Record<RivalId, Skill> = {
  fizz: skill(1.1, 480, 8),
  plumb: skill(2, 155, 6, { habit: habits.FIRES_STRAIGHT }),
  lefty: skill(1.8, 150, 5.5, { habit: habits.LEANS_LEFT }),
  swish: skill(0.3, 135, 5, { habit: habits.SWINGS }),
  juggles: skill(0.8, 87, 4.5, { habit: habits.JUGGLES }),
  dozy: skill(0, 62, 3.5, { habit: habits.NAPS }),
  salvo: skill(0, 47, 3, { habit: habits.FIRES_SALVOS }),
  prickle: skill(0, 52, 3.5, { habit: habits.HITS_BACK, maxBounces: 1 }),
  magpie: skill(0.8, 20, 2, { habit: habits.HOARDS, maxBounces: 1, swaps: true }),
  rico: skill(0.5, 8, 0.5, { habit: habits.BANKS, maxBounces: 2, swaps: true }),
  tidy: skill(0.3, 10, 1, { habit: habits.TIDIES, maxBounces: 1, swaps: true }),
  ace: HARD,
};

/** The rival of a level, from 1. */
export function rivalOf(level: number): RivalId {
  return RIVAL_IDS[level - 1] ?? RIVAL_IDS[0];
}
