import { most, starsIn, watching, type Goal, type Records } from '../../engine/goals';
import { STARS_PER_LEVEL } from '../../engine/worlds';
import { classic } from './modes/classic';
import { daily } from './modes/daily';
import { puzzles } from './modes/puzzles';
import { countOf } from './modes/puzzles/puzzle';

/** The most tries in which all of Classic counts as mastered. */
const FEW_TRIES = 24;

const LEVELS_CLEARED: Pick<Goal, 'watch' | 'proven'> = {
  watch: watching([classic], (_event, { cleared }) => cleared),
  proven: most(classic, ({ cleared }) => cleared),
};

const DEEPEST_CHAIN: Pick<Goal, 'watch' | 'proven'> = {
  watch: watching([classic], (_event, { longestChain }) => longestChain),
  proven: ({ best }) => best(classic, 'longestChain'),
};

function daysWithMedals({ results }: Records): number {
  return new Set(results(daily).flatMap(({ day, stars }) => (stars > 0 ? day : []))).size;
}

/** Chain Reaction's goals, from the first minutes on. */
export const GOALS: readonly Goal[] = [
  {
    id: 'first-sparks',
    title: 'goal.first-sparks',
    task: 'goal.first-sparks-task',
    target: 3,
    ...LEVELS_CLEARED,
  },
  { id: 'domino', title: 'goal.domino', task: 'goal.domino-task', target: 5, ...DEEPEST_CHAIN },
  {
    id: 'neat',
    title: 'goal.neat',
    task: 'goal.neat-task',
    target: STARS_PER_LEVEL,
    proven: ({ stars }) => Math.max(0, ...stars(puzzles).values()),
  },
  {
    id: 'lift-off',
    title: 'goal.lift-off',
    task: 'goal.lift-off-task',
    target: 1,
    watch: watching([puzzles], ({ type }) => Number(type === 'landed')),
  },
  {
    id: 'tin-opener',
    title: 'goal.tin-opener',
    task: 'goal.tin-opener-task',
    target: 1,
    watch: watching([puzzles], (event) =>
      Number(event.type === 'exploded' && event.explosion.kind === 'armour'),
    ),
  },
  {
    id: 'light-touch',
    title: 'goal.light-touch',
    task: 'goal.light-touch-task',
    target: 1,
    watch: watching([puzzles], ({ type }, { puzzle, failures }) =>
      Number(type === 'won' && failures === 0 && countOf(puzzle.balls, 'glass') > 0),
    ),
  },
  {
    id: 'twelve-deep',
    title: 'goal.twelve-deep',
    task: 'goal.twelve-deep-task',
    target: 12,
    ...DEEPEST_CHAIN,
  },
  {
    id: 'full-house',
    title: 'goal.full-house',
    task: 'goal.full-house-task',
    target: classic.levels,
    ...LEVELS_CLEARED,
  },
  {
    id: 'clean-sweep',
    title: 'goal.clean-sweep',
    task: 'goal.clean-sweep-task',
    target: 1,
    watch: watching([classic], (_event, { level, attempt }) =>
      Number(level >= 6 && attempt.balls.length === 0),
    ),
  },
  { id: 'regular', title: 'goal.regular', task: 'goal.regular-task', target: 5, proven: daysWithMedals },
  {
    id: 'puzzler',
    title: 'goal.puzzler',
    task: 'goal.puzzler-task',
    target: puzzles.levels,
    proven: ({ stars }) => stars(puzzles).size,
  },
  {
    id: 'sure-shot',
    title: 'goal.sure-shot',
    task: 'goal.sure-shot-task',
    target: 1,
    proven: most(classic, ({ cleared, tries = Infinity }) =>
      Number(cleared === classic.levels && tries <= FEW_TRIES),
    ),
  },
  {
    id: 'clockwork',
    title: 'goal.clockwork',
    task: 'goal.clockwork-task',
    target: STARS_PER_LEVEL * puzzles.levels,
    proven: starsIn(puzzles),
  },
];
