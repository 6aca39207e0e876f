import { seedRandom } from '#shared/engine/random';
import { isWorldOpen, openLevels, STARS_PER_LEVEL, starsOn } from '#shared/engine/worlds';
import type { Skill } from '#shared/games/bubble-shooter/bot/skill';
import { WORLDS } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { shooterOf, tryLevel } from '../../build/journey/play';

/** Nobody tries one level more often than this. */
const MOST_TRIES = 10;

/** How a stand-in plays its way through Journey. */
export interface Traveller {
  skill: Skill;
  /** How often the full guide lets it aim again. */
  retakes?: number;
  /** The world that it sets out for, from 1. */
  goal: number;
}

/** How far it got. */
export interface Progress {
  hasArrived: boolean;
  tries: number;
  stars: number;
}

/** Always plays the open level that it has tried least and that has a star left to earn, until its goal is open. */
export function travel({ skill, retakes, goal }: Traveller, seed: number): Progress {
  const shooter = shooterOf(skill, seedRandom(seed), retakes);
  const [stars, tries] = [new Map<number, number>(), new Map<number, number>()];
  const triesOn = (level: number): number => tries.get(level) ?? 0;
  const hasArrived = (): boolean =>
    WORLDS.slice(goal - 1, goal).every((world) => isWorldOpen(WORLDS, world, stars));
  while (!hasArrived()) {
    const [level] = openLevels(WORLDS, stars)
      .filter((each) => stars.get(each) !== STARS_PER_LEVEL && triesOn(each) < MOST_TRIES)
      .sort((a, b) => triesOn(a) - triesOn(b));
    if (level === undefined) break;
    const earned = tryLevel(level, shooter).stars;
    tries.set(level, triesOn(level) + 1);
    if (earned > (stars.get(level) ?? 0)) stars.set(level, earned);
  }
  return {
    hasArrived: hasArrived(),
    tries: [...tries.values()].reduce((sum, each) => sum + each, 0),
    stars: starsOn(stars.keys(), stars),
  };
}
