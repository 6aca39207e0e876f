import './map.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { StarsByLevel, World } from '#shared/engine/worlds';
import { accentStyle } from '../../theme/accent';
import { RichText, useText } from '../text';
import type { MapArt } from './art';
import { Gate } from './gate';
import { suggestedLevel } from './progress';
import { StarTotal } from './star-total';
import { useColumns } from './viewport';
import { DEFAULT_WORDS } from './words';
import { WorldScene } from './world-scene';

interface WorldMapProps {
  worlds: readonly World[];
  stars: StarsByLevel;
  onPick: (level: number) => void;
  art: MapArt;
}

/** A mode's levels as a path through its worlds, with the stars earned and the gates that they open. */
export function WorldMap({ worlds, stars, onPick, art }: WorldMapProps): JSX.Element {
  const { t } = useText();
  const { words = DEFAULT_WORDS } = art;
  const chain = useRef<HTMLDivElement>(null);
  const columns = useColumns(chain);
  const suggested = suggestedLevel(worlds, stars);
  const levels = worlds.flatMap((world) => world.levels);
  // Other columns move every stop, so the player's place is found again.
  useLayoutEffect(() => {
    const place = chain.current?.querySelector(':focus') ?? chain.current?.querySelector('[data-main]');
    place?.scrollIntoView({ block: 'center' });
  }, [columns]);
  return (
    <>
      <div class="map-totals">
        <StarTotal levels={levels} stars={stars} />
        <p>
          <RichText message={words.cleared(stars.size, levels.length)} />
        </p>
        {words.note && <p class="map-note">{t(words.note)}</p>}
      </div>
      <div class="world-map" role="region" aria-label={t(words.worlds)}>
        <div ref={chain}>
          {worlds.map((world, index) => {
            const place = art.places[index];
            return (
              <div key={world.title} style={place && accentStyle(place.colour)}>
                {index > 0 && <Gate worlds={worlds} world={world} stars={stars} words={words} />}
                <WorldScene {...{ worlds, world, stars, art, words, suggested, columns, onPick }} />
              </div>
            );
          })}
        </div>
      </div>
    </>
  );
}
