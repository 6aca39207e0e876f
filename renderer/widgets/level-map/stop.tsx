import './stop.css';
import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Brush } from '../../theme/paint';
import { FittedPicture } from '../fitted-picture';
import { Icon } from '../icon';
import { useLook } from '../look';
import { Mascot } from '../mascot';
import { Stars } from '../stars';
import { useText } from '../text';
import type { MapArt } from './art';
import type { Spot } from './route';
import type { MapWords } from './words';

interface StopProps {
  level: number;
  spot: Spot;
  art: MapArt;
  words: MapWords;
  stars: number;
  isLocked: boolean;
  isSuggested: boolean;
  /** Whether its thumbnail is worth painting. */
  isNearView: boolean;
  onPick: (level: number) => void;
}

/** One level on the path. A locked one takes the focus too, so that keys and gamepads can look ahead. */
export function Stop({
  level,
  spot,
  art,
  words,
  stars,
  isLocked,
  isSuggested,
  isNearView,
  onPick,
}: StopProps): JSX.Element {
  const text = useText();
  const highContrast = useLook().highContrast.value;
  const paint = useCallback(
    (brush: Brush) => art.paintLevel(brush, level, highContrast),
    [art, level, highContrast],
  );
  const title = text.t(art.levelName(level));
  const isFinale = art.isFinale?.(level) ?? false;
  const spoken = isFinale ? text.t({ id: 'map.finale', title }) : title;
  const { column, row, y } = spot;
  return (
    <li style={{ gridColumn: `${column + 1}`, gridRow: `${row + 1}`, '--sway': y - (row + 0.5) }}>
      <button
        type="button"
        class={isFinale ? 'map-stop finale-stop' : 'map-stop'}
        aria-label={text.t(
          isLocked ? words.lockedLevel(level, spoken) : words.openLevel(level, spoken, stars),
        )}
        aria-disabled={isLocked}
        title={isLocked ? text.t(words.howToOpen) : undefined}
        data-main={isSuggested || undefined}
        onClick={() => isLocked || onPick(level)}
      >
        <span class="map-thumbnail" style={{ aspectRatio: `${art.field.width} / ${art.field.height}` }}>
          {isNearView && <FittedPicture paint={paint} field={art.field} reach={0} />}
        </span>
        <span class="map-number">{isFinale ? <Icon name="trophy" /> : text.number(level)}</span>{' '}
        <span class="map-earned">{isLocked ? <Icon name="lock" /> : <Stars earned={stars} />}</span>
        <span class="map-name">{title}</span>
        {isSuggested && <Mascot mood="cheering" />}
      </button>
    </li>
  );
}
