import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { LAST_WAVE, skyOf, waveOf } from '#shared/games/balloon-pop/modes/waves/levels';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { levelName } from '#shared/text/level-names';
import type { LevelMapProps } from '../../../../play/presentation';
import { fill, roundedRect } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { WorldMap } from '../../../../widgets/level-map';
import type { MapArt } from '../../../../widgets/level-map/art';
import { paintBalloons, tellingMoment } from './art/thumbnail';
import { MAP_WORDS } from './map-words';
import { SKIES } from './skies';

function createArt(): MapArt {
  const waves = Array.from({ length: LAST_WAVE }, (_, index) => waveOf(index + 1));
  const moments: (Placed[] | undefined)[] = [];
  return {
    field: SKY,
    places: SKIES,
    words: MAP_WORDS,
    levelName: (level) => levelName('balloon-pop', waves[level - 1]?.name ?? ''),
    paintLevel(brush, level, highContrast) {
      const wave = waves[level - 1];
      if (highContrast) fill(brush, roundedRect(0, 0, SKY.width, SKY.height, 0), COLOURS.black);
      else SKIES[skyOf(level)]?.paint(brush);
      if (wave) paintBalloons(brush, wave, (moments[level] ??= tellingMoment(wave)), highContrast);
    },
  };
}

/** The map of Waves' four skies. */
export function LevelMap(props: LevelMapProps): JSX.Element {
  return <WorldMap {...props} art={useMemo(createArt, [])} />;
}
