import { seedRandom } from '../../../../engine/random';
import { planShot, type Plan, type Spread } from '../../bot/plan';
import { HARD, type Skill } from '../../bot/skill';
import type { Side } from '../../rules/state';

/** After so many losses in a row, a level shows hints. */
export const LOSSES_FOR_HINTS = 3;

/** It judges as the Hard bot does, but shuns the shots that a hand which is off by 3° would miss. */
const ADVISER: Skill = { ...HARD, maxBounces: 1, aimErrorTenths: 30 };

/** Finds a good next shot. The same board and bubbles always give the same one. */
export function findHint(side: Side): Spread<Plan> {
  return planShot(() => side, ADVISER, seedRandom(0));
}
