import type { JSX } from 'preact';
import { Icon } from './icon';

const STARS = [1, 2, 3];

/** Three stars, of which some are earned. */
export function Stars({ earned }: { earned: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${earned} of ${STARS.length} stars`}>
      {STARS.map((star) => (
        <span key={star} class={star <= earned ? 'earned' : ''}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
