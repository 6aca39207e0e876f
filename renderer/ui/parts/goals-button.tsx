import type { JSX } from 'preact';
import { newsOf } from '#shared/saved/goals';
import { useServices } from '../../actions/services';
import { Icon } from '../../widgets/icon';
import { RichText, useText } from '../../widgets/text';
import { useAchievements } from './achievements';

/** The number of the player's goals, which leads to them. A dot tells of one that they have not seen. */
export function GoalsButton(): JSX.Element {
  const { saved, navigation } = useServices();
  const { t } = useText();
  const achievements = useAchievements(saved.player.value.id);
  const news = newsOf(achievements).length;
  return (
    <button
      type="button"
      class={news > 0 ? 'goals-button has-news' : 'goals-button'}
      title={t('goals.title')}
      onClick={() => navigation.openDialog({ name: 'goals' })}
    >
      <Icon name="flag" />
      <span>
        <RichText
          message={{
            id: 'goals.button',
            count: achievements.totals.goals,
            total: achievements.goals.length,
            news,
          }}
        />
      </span>
    </button>
  );
}
