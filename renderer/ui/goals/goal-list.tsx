import type { JSX } from 'preact';
import type { Achievements } from '#shared/saved/goals';
import { Icon } from '../../widgets/icon';
import { useText } from '../../widgets/text';

/** Some goals, each with how far the player is. */
export function GoalList({ goals }: Pick<Achievements, 'goals'>): JSX.Element {
  const { t } = useText();
  return (
    <ul class="goal-list">
      {goals.map(({ id, goal: { title, task, target }, progress, isEarned, isNew }) => (
        <li key={id} class={isEarned ? 'earned' : undefined}>
          <span class="goal-seal">
            <Icon name={isEarned ? 'check' : 'flag'} />
          </span>
          <p>
            <strong>{t(title)}</strong> {isNew && <span class="badge">{t('goals.new')}</span>}
            {isEarned && <span class="spoken">{t('goals.earned')}</span>}
          </p>
          <p class="muted small">{t(task)}</p>
          {!isEarned && target > 1 && (
            <p class="goal-progress small">
              <span aria-hidden="true">
                <span style={{ width: `${(100 * progress) / target}%` }} />
              </span>
              {t({ id: 'unit.out-of', count: progress, total: target })}
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}
