import './level-map.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  LEVEL_COUNT,
  readWorlds,
  type JourneyLevel,
  type World,
} from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { LevelMapProps } from '../../../../play/presentation';
import { accentStyle } from '../../../../theme/accent';
import { Icon } from '../../../../widgets/icon';
import { Stars } from '../../../../widgets/stars';
import { useText } from '../../../../widgets/text';
import { JOURNEY_PLACES } from '../../art/places';
import { PlaceThumbnail } from './place-thumbnail';

const STARS_PER_LEVEL = 3;

/** Journey's worlds, with the stars earned. Each level opens the next. */
export function LevelMap({ stars, onPick }: LevelMapProps): JSX.Element {
  const { t } = useText();
  const worlds = useMemo(readWorlds, []);
  const current = Math.min(LEVEL_COUNT, Math.max(0, ...stars.keys()) + 1);

  function starsOf(levels: readonly JourneyLevel[]): { count: number; total: number } {
    const count = levels.reduce((sum, { number }) => sum + (stars.get(number) ?? 0), 0);
    return { count, total: STARS_PER_LEVEL * levels.length };
  }

  function levelButton({ number: level, name: title }: JourneyLevel): JSX.Element {
    const earned = stars.get(level) ?? 0;
    const isLocked = level > current;
    const label = t(
      isLocked
        ? { id: 'journey.locked-level', level, title }
        : { id: 'journey.open-level', level, title, stars: earned },
    );
    return (
      <li key={level}>
        <button
          type="button"
          aria-label={label}
          title={label}
          disabled={isLocked}
          data-main={level === current || undefined}
          onClick={() => onPick(level)}
        >
          {isLocked ? <Icon name="lock" /> : level}
        </button>
        <Stars earned={earned} />
      </li>
    );
  }

  function worldSection({ title, idea, levels }: World, index: number): JSX.Element {
    const place = JOURNEY_PLACES[index] ?? JOURNEY_PLACES[0];
    return (
      <section key={title} style={accentStyle(place.colour)}>
        <div class="world-heading">
          <PlaceThumbnail place={place} />
          <div class="row">
            <h2>{t(title)}</h2>
            <p class="small">{t({ id: 'unit.out-of', ...starsOf(levels) })}</p>
            <p class="muted small">{t(idea)}</p>
          </div>
        </div>
        <ol>{levels.map(levelButton)}</ol>
      </section>
    );
  }

  return (
    <>
      <p class="muted">
        {t({
          id: 'journey.progress',
          cleared: stars.size,
          ...starsOf(worlds.flatMap(({ levels }) => levels)),
        })}
      </p>
      <div class="worlds" role="region" aria-label={t('journey.worlds')} tabIndex={0}>
        {worlds.map(worldSection)}
      </div>
    </>
  );
}
