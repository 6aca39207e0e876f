import './star-total.css';
import type { JSX } from 'preact';
import { STARS_PER_LEVEL, starsOn, type StarsByLevel } from '#shared/engine/worlds';
import { Icon } from '../icon';
import { RichText } from '../text';

/** The stars that a player has on some levels, out of all that they can give. */
export function StarTotal({
  levels,
  stars,
}: {
  levels: readonly number[];
  stars: StarsByLevel;
}): JSX.Element {
  return (
    <p class="map-stars">
      <Icon name="star" />
      <span>
        <RichText
          message={{ id: 'map.stars', count: starsOn(levels, stars), total: STARS_PER_LEVEL * levels.length }}
        />
      </span>
    </p>
  );
}
