import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Message } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { earnersIn } from '../../play/goal-watcher';
import type { RunContext } from '../../play/session';
import { Face } from '../../widgets/face';
import { Icon } from '../../widgets/icon';
import { RichText } from '../../widgets/text';
import { useShownAchievements } from '../parts/achievements';
import { nameOf } from '../parts/reward-name';

/** A card names no more rewards than this. The Goals page has them all. */
const MOST_REWARDS = 2;

/** The goals and the rewards that are new to a player, a line for each. */
function useNews(player: string): Message[] {
  const achievements = useShownAchievements(player);
  const goals = achievements.goals.filter(({ isNew }) => isNew);
  const rewards = achievements.rewards
    .filter(({ isNew }) => isNew)
    .slice(0, MOST_REWARDS)
    .map(({ reward }): Message => ({ id: 'rewards.named', kind: reward.kind, reward: nameOf(reward) }));
  // The last is the hardest.
  const named = goals.at(-1)?.goal;
  const lines: Message[] = [];
  if (named)
    lines.push({
      id: 'goals.news',
      count: goals.length,
      others: goals.length - 1,
      title: { id: named.title },
    });
  return rewards.length > 0 ? [...lines, { id: 'goals.new-rewards', rewards }] : lines;
}

function News({ player, hasCompany }: { player: string; hasCompany: boolean }): JSX.Element | null {
  const { saved, sound } = useServices();
  const lines = useNews(player);
  const { face, name } = saved.allPlayers.value.find(({ id }) => id === player) ?? {};
  useLayoutEffect(() => {
    if (lines.length > 0) sound.play('record');
  }, []);
  if (lines.length === 0) return null;
  return (
    <div class="earned-goals small">
      {hasCompany && face ? <Face face={face} /> : <Icon name="flag" />}
      {hasCompany && <span class="spoken">{name}</span>}
      <p>
        {lines.map((line) => (
          <span key={line.id}>
            <RichText message={line} />{' '}
          </span>
        ))}
      </p>
    </div>
  );
}

/** What a run's players have earned since they were last told. It stands on a result's card, and so never over play. */
export function EarnedGoals({ context }: { context: RunContext }): JSX.Element {
  const earners = earnersIn(context);
  return (
    <>
      {earners.map(({ player }) => (
        <News key={player} player={player} hasCompany={earners.length > 1} />
      ))}
    </>
  );
}
