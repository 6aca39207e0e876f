import type { JSX } from 'preact';
import { Icon } from './icon';
import { useText } from './text';

const STARS = [1, 2, 3];

/** Three stars, of which some are earned. */
export function Stars({ earned }: { earned: number }): JSX.Element {
  const { t } = useText();
  return (
    <span class="stars" role="img" aria-label={t({ id: 'stars.earned', earned, total: STARS.length })}>
      {STARS.map((star) => (
        <span key={star} class={star <= earned ? 'earned' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
