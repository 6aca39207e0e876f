// Where a player stands with the goals and the rewards, from their marks and from what their records prove.
import { GAMES, type Game } from '../catalog';
import { starsIn, type Goal, type Records } from '../engine/goals';
import type { GoalMark } from './goal-marks';
import type { Household } from './household';
import { starsByLevel } from './progress';
import { rewardIdOf, REWARDS, type Reward } from './rewards';

/** A goal or a reward, as one player has it. */
export interface Standing {
  /** Its name in their marks. */
  id: string;
  /** No more than it asks for. */
  progress: number;
  isEarned: boolean;
  /** Whether it is earned, and they have not been shown that yet. */
  isNew: boolean;
}

/** All that a player has achieved. */
export interface Achievements {
  goals: (Standing & { game: Game; goal: Goal })[];
  rewards: (Standing & { reward: Reward })[];
  totals: Record<Reward['unit'], number>;
}

type Saved = Pick<Household, 'entries' | 'levels' | 'tallies' | 'goals'>;

/** A goal's name in saved files. */
export function goalIdOf(game: Game, goal: Goal): string {
  return `${game.id}/${goal.id}`;
}

function remembering<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? find(key);
    known.set(key, value);
    return value;
  };
}

/** Results that were cleared from the highscores still prove what they did. */
function recordsOf({ entries, levels, tallies }: Saved, player: string, { id: game }: Game): Records {
  const isOwn = (row: { player: string; game: string }): boolean =>
    row.player === player && row.game === game;
  const [ownEntries, ownTallies, ownLevels] = [
    entries.filter(isOwn),
    tallies.filter(isOwn),
    levels.filter(isOwn),
  ];
  return {
    results: remembering(({ id }) => ownEntries.filter(({ mode }) => mode === id)),
    best: ({ id }, record) =>
      [...ownEntries, ...ownTallies].reduce(
        (best, { mode, records }) => (mode === id ? Math.max(best, records?.[record] ?? 0) : best),
        0,
      ),
    stars: remembering(({ id: mode }) => starsByLevel(ownLevels, { player, game, mode })),
  };
}

/** A player's achievements. */
export function achievementsOf(saved: Saved, player: string): Achievements {
  const marks = new Map(
    saved.goals.filter((mark) => mark.player === player).map((mark) => [mark.goal, mark]),
  );

  function standing(id: string, proven: number, target: number): Standing {
    const mark = marks.get(id);
    const progress = Math.min(target, Math.max(proven, mark?.progress ?? 0));
    return { id, progress, isEarned: progress === target, isNew: progress === target && !mark?.isShown };
  }

  const games = GAMES.map((game) => ({ game, records: recordsOf(saved, player, game) }));
  const goals = games.flatMap(({ game, records }) =>
    (game.goals ?? []).map((goal) => ({
      game,
      goal,
      ...standing(goalIdOf(game, goal), goal.proven?.(records) ?? 0, goal.target),
    })),
  );
  const stars = games.flatMap(({ game, records }) => game.modes.map((mode) => starsIn(mode)(records)));
  const totals = {
    goals: goals.filter(({ isEarned }) => isEarned).length,
    stars: stars.reduce((sum, each) => sum + each, 0),
  };
  const rewards = REWARDS.map((reward) => ({
    reward,
    ...standing(rewardIdOf(reward), totals[reward.unit], reward.count),
  }));
  return { goals, rewards, totals };
}

/** What is earned, and has not been shown. */
export function newsOf({ goals, rewards }: Achievements): Standing[] {
  return [...goals, ...rewards].filter(({ isNew }) => isNew);
}

/** The marks that say that a player has been shown these. They also keep them earned, whatever becomes of the records. */
export function shownMarks(news: readonly Standing[], player: string, changed: number): GoalMark[] {
  return news.map(({ id: goal, progress }) => ({ player, goal, progress, isShown: true, changed }));
}
