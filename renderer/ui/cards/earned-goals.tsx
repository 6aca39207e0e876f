import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { nameText } from '#shared/saved/player-name';
import type { Message } from '#shared/text/messages';
import { useServices } from '../../actions/services';
import { earnersIn } from '../../play/goal-watcher';
import type { RunContext } from '../../play/session';
import { Face } from '../../widgets/face';
import { Icon } from '../../widgets/icon';
import { RichText, useText } from '../../widgets/text';
import { useShownAchievements } from '../parts/achievements';
import { nameOf } from '../parts/reward-name';

/** A card names no more goals than this, and no more rewards. The Goals page has them all. */
const MOST_NAMED = 2;

/** The goals and the rewards that are new to a player, a line for each. */
function useNews(player: string): Message[] {
  const achievements = useShownAchievements(player);
  const goals = achievements.goals.filter(({ isNew }) => isNew);
  const rewards = achievements.rewards
    .filter(({ isNew }) => isNew)
    .slice(0, MOST_NAMED)
    .map(({ reward }): Message => ({ id: 'rewards.named', kind: reward.kind, reward: nameOf(reward) }));
  // The last are the hardest.
  const titles = goals.slice(-MOST_NAMED).map(({ goal }): Message => ({ id: goal.title }));
  const others = goals.length - titles.length;
  const lines: Message[] =
    goals.length > 0 ? [{ id: 'goals.news', count: goals.length, titles, others }] : [];
  return rewards.length > 0 ? [...lines, { id: 'goals.new-rewards', rewards }] : lines;
}

function News({ player, hasCompany }: { player: string; hasCompany: boolean }): JSX.Element | null {
  const { t } = useText();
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
      {hasCompany && name && <span class="spoken">{nameText(t, name)}</span>}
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
