import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FIELD, RADIUS, ROW_HEIGHT } from '#shared/games/bubble-shooter/board/board';
import { allMaps } from '#shared/games/bubble-shooter/modes/journey/levels';
import { isFinale } from '#shared/games/bubble-shooter/modes/journey/worlds';
import { levelName } from '#shared/text/level-names';
import type { LevelMapProps } from '../../../../play/presentation';
import { at } from '../../../../theme/paint';
import { WorldMap } from '../../../../widgets/level-map';
import type { MapArt } from '../../../../widgets/level-map/art';
import { JOURNEY_PLACES } from '../../art/places';
import { paintStill } from '../../art/places/pose';
import { paintThumbnail } from '../../art/thumbnail';
import { BOSSES, paintBoss } from './bosses';

/** On its thumbnail a boss is shown larger than life, and so far down that its hat shows. */
const BOSS = { y: RADIUS + 3.6 * ROW_HEIGHT, scale: 1.5 };

function createArt(): MapArt {
  const maps = allMaps();
  return {
    field: FIELD,
    places: JOURNEY_PLACES.map((place) => ({ colour: place.colour, paint: paintStill(place) })),
    isFinale,
    levelName: (level) => levelName('bubble-shooter', maps[level - 1]?.name ?? ''),
    paintLevel(brush, level, highContrast) {
      const [map, boss] = [maps[level - 1], BOSSES[level]];
      const more = boss && (() => at(brush, 0, BOSS.y, BOSS.scale, () => paintBoss(brush, boss, 'smug')));
      if (map) paintThumbnail(brush, map, FIELD, highContrast, more);
    },
  };
}

/** The map of Journey's ten worlds. */
export function LevelMap(props: LevelMapProps): JSX.Element {
  return <WorldMap {...props} art={useMemo(createArt, [])} />;
}
