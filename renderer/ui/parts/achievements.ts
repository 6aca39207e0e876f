import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { achievementsOf, newsOf, shownMarks, type Achievements } from '#shared/saved/goals';
import { useServices } from '../../actions/services';

/** A player's achievements, as they are now. */
export function useAchievements(player: string): Achievements {
  const { rows } = useServices().saved;
  const [entries, levels, tallies, goals] = [
    rows.entries.value,
    rows.levels.value,
    rows.tallies.value,
    rows.goals.value,
  ];
  return useMemo(
    () => achievementsOf({ entries, levels, tallies, goals }, player),
    [entries, levels, tallies, goals, player],
  );
}

/** A player's achievements when the component came. What is new in them counts as shown from then on. */
export function useShownAchievements(player: string): Achievements {
  const { saved } = useServices();
  const [achievements] = useState(() => achievementsOf(saved.household.peek(), player));
  useLayoutEffect(() => {
    const goals = shownMarks(newsOf(achievements), player, Date.now());
    if (goals.length > 0) saved.save({ goals });
  }, []);
  return achievements;
}
