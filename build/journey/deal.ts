import { seedRandom } from '#shared/engine/random';
import { BEGINNER, STEADY, type Skill } from '#shared/games/bubble-shooter/bot/skill';
import { journeyRules, type Deal } from '#shared/games/bubble-shooter/modes/journey/rules';
import { worldOf } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { followHints, printShots, shooterOf, tryLevel, type Try } from './play';

/** How many deals are compared, and among how many seeds they are sought. */
const CANDIDATES = 6;
const MOST_SEEDS = 400;

/** How many tries tell one deal from another, and how many set the par. */
const TRIES = { compare: 4, par: 21 };

/** Who sets a level's par, and the share of its wins that are within it. The first worlds are kind enough for a child. */
function parSetterOf(level: number): { skill: Skill; share: number } {
  return worldOf(level) < 2 ? { skill: BEGINNER, share: 0.75 } : { skill: STEADY, share: 0.5 };
}

/** What a lost try counts as, in shots. */
const LOSS_SHOTS = 100;

function rulesOn(seed: number): ReturnType<typeof journeyRules> {
  return journeyRules(() => ({ seed, par: 0 }));
}

function triesOn(level: number, seed: number, skill: Skill, count: number): Try[] {
  return Array.from({ length: count }, (_, each) =>
    tryLevel(level, shooterOf(skill, seedRandom(each)), rulesOn(seed)),
  );
}

/** The first seeds on which following the hints clears a level. */
function candidatesFor(level: number): number[] {
  const seeds: number[] = [];
  for (let seed = 0; seed < MOST_SEEDS && seeds.length < CANDIDATES; seed++)
    if (tryLevel(level, followHints, rulesOn(seed)).stars > 0) seeds.push(seed);
  return seeds;
}

function effortOn(level: number, seed: number): number {
  const tries = [BEGINNER, STEADY].flatMap((skill) => triesOn(level, seed, skill, TRIES.compare));
  return tries.reduce((sum, { stars, shots }) => sum + (stars > 0 ? shots.length : LOSS_SHOTS), 0);
}

/** Chooses a level's deal: the kindest of a few. Par is that of a bot's win on it, and its best win is stored. */
export function chooseDeal(level: number): Deal & { solution: string } {
  const [kindest] = candidatesFor(level)
    .map((seed) => ({ seed, effort: effortOn(level, seed) }))
    .sort((a, b) => a.effort - b.effort);
  if (!kindest) throw new Error(`The hints clear level ${level} on no deal.`);
  const { skill, share } = parSetterOf(level);
  const wins = triesOn(level, kindest.seed, skill, TRIES.par)
    .filter(({ stars }) => stars > 0)
    .sort((a, b) => a.shots.length - b.shots.length);
  const [best, usual] = [wins[0], wins[Math.floor(wins.length * share)]];
  if (!best || !usual) throw new Error(`The bot never cleared level ${level}.`);
  return { seed: kindest.seed, par: usual.shots.length, solution: printShots(best.shots) };
}
