import { seedRandom } from '../../../../engine/random';
import type { Outcome, Rules } from '../../../../engine/rules';
import type { Setup } from '../../../../engine/setup';
import { hangingKinds, placesWhere, type Grid } from '../../board/grid';
import type { BubbleEvent } from '../../rules/events';
import type { BubbleInput } from '../../rules/inputs';
import { letFall } from '../../rules/landing';
import type { BubbleState, Layout } from '../../rules/state';
import type { Landing } from '../../rules/step';
import { createRules, outcomeOf } from '../common';
import { afterLevelShot, endRun, layOutLevel } from '../solo';
import { answerShot, settle, type Boss } from './boss';
import type { Goal } from './goals';
import { journeyLevel } from './levels';

/** The most shots that earn two stars, as a multiple of par. */
const TWO_STARS_PARS = 1.5;

const BOSS_STREAM = 1;

/** The seed of a level's bubbles, and the most shots that earn three stars with them. */
export interface Deal {
  seed: number;
  par: number;
}

/** What Journey adds to the state. */
export interface JourneyState {
  par: number;
  goal: Goal;
  /** How many captives the level began with. */
  captives: number;
  boss: Boss | null;
}

type State = BubbleState<JourneyState>;

/** The stars, 1–3, for clearing a level in so many shots. */
export function starsFor(shots: number, par: number): number {
  if (shots <= par) return 3;
  return shots <= TWO_STARS_PARS * par ? 2 : 1;
}

/** How many captives still hang on a board. */
export function captivesOn(grid: Grid): number {
  return placesWhere(grid, (cell) => cell === 'captive').length;
}

function open(level: number, { seed, par }: Deal): Layout & { mode: JourneyState } {
  const { map, goal } = journeyLevel(level);
  const layout = layOutLevel(map, level, seedRandom(seed));
  const mode: JourneyState = { par, goal, captives: captivesOn(map), boss: null };
  if (goal.type === 'boss') {
    const { hearts, patience } = goal;
    mode.boss = {
      goal,
      hearts,
      patience,
      moves: 0,
      kinds: hangingKinds(map),
      random: seedRandom(seed, BOSS_STREAM),
    };
    settle(mode.boss, layout.sides[0].board);
  }
  return { mode, ...layout };
}

function afterShot(state: State, { side, cell }: Landing, events: BubbleEvent[]): void {
  const { goal, boss } = state.mode;
  if (boss) answerShot(boss, side, cell, events);
  const isMet = boss ? boss.hearts === 0 : goal.type === 'captives' && captivesOn(side.board) === 0;
  // All that is left falls, and so the level is won as any other.
  if (isMet)
    letFall(
      side,
      placesWhere(side.board, (left) => left !== null),
      events,
    );
  afterLevelShot(state, true, events);
  if (state.phase === 'playing' && goal.type === 'shots' && side.shots === goal.limit)
    endRun(state, 'lost', events);
}

function outcome(state: State): Outcome {
  const { won, sides, mode } = state;
  return { ...outcomeOf(state), counts: won, stars: won ? starsFor(sides[0].shots, mode.par) : 0 };
}

/** Journey's rules, on the deal that each set-up is given. */
export function journeyRules(dealOf: (setup: Setup) => Deal): Rules<State, BubbleEvent, BubbleInput> {
  const rules = createRules<JourneyState>({
    open: (setup) => open(setup.level, dealOf(setup)),
    afterLandings(state, landings, events) {
      for (const landing of landings) afterShot(state, landing, events);
    },
  });
  return { ...rules, outcome };
}
