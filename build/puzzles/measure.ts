// The checks that every level must pass.
import { ORDINARY_HAND } from '#shared/engine/hand';
import { layOut } from '#shared/games/chain-reaction/modes/puzzles/level-file';
import type { LevelFile } from '#shared/games/chain-reaction/modes/puzzles/level-schema';
import { worldOf } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { isEveryClickNeeded, isIdeaNeeded } from './ideas';
import { dumbPlans, randomPlan, seeded, shareOf, starsFor, strayedPlan } from './tries';

const HAND_TRIES = 400;
const RANDOM_TRIES = 2000;

const LEAST_WINS = 0.6;
const LEAST_PERFECT = 0.25;

/** The most that random clicks may win, by world. */
const MOST_RANDOM_WINS = [0.35, 0.1, 0.1, 0.03, 0.03];

/** How a level plays. The shares are 0–1. */
export interface Figures {
  /** The share of its tries that the solution wins with the ordinary hand's error, and that earn three stars. */
  wins: number;
  perfect: number;
  randomWins: number;
  /** Whether the middle or a corner, clicked as soon as play starts, wins. */
  hasDumbWin: boolean;
  needsIdea: boolean;
  needsEveryClick: boolean;
}

/** Measures a level, on fixed seeds. */
export function measure(file: LevelFile): Figures {
  const puzzle = layOut(file);
  const byHand = seeded(HAND_TRIES, (random) =>
    starsFor(puzzle, strayedPlan(puzzle.solution, ORDINARY_HAND, random)),
  );
  const atRandom = seeded(RANDOM_TRIES, (random) => starsFor(puzzle, randomPlan(puzzle, random)));
  return {
    wins: shareOf(byHand, (stars) => stars > 0),
    perfect: shareOf(byHand, (stars) => stars === 3),
    randomWins: shareOf(atRandom, (stars) => stars > 0),
    hasDumbWin: dumbPlans(puzzle).some((plan) => starsFor(puzzle, plan) > 0),
    needsIdea: isIdeaNeeded(file),
    needsEveryClick: isEveryClickNeeded(puzzle),
  };
}

/** The checks that a level with these figures fails. */
export function failedChecks(level: number, figures: Figures): string[] {
  const world = worldOf(level);
  const mostRandom = MOST_RANDOM_WINS[world] ?? 0;
  const checks: [boolean, string][] = [
    [figures.wins >= LEAST_WINS, `an ordinary hand wins under ${100 * LEAST_WINS}%`],
    [figures.perfect >= LEAST_PERFECT, `an ordinary hand earns three stars in under ${100 * LEAST_PERFECT}%`],
    [figures.randomWins <= mostRandom, `random clicks win over ${Math.round(100 * mostRandom)}%`],
    [world === 0 || !figures.hasDumbWin, 'the middle or a corner wins at once'],
    [figures.needsIdea, 'its idea is not needed'],
    [figures.needsEveryClick, 'it can be won with a click fewer'],
  ];
  return checks.filter(([holds]) => !holds).map(([, fault]) => fault);
}
