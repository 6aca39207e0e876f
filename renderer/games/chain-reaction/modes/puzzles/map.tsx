import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { puzzleOf, WORLDS } from '#shared/games/chain-reaction/modes/puzzles/levels';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { levelName } from '#shared/text/level-names';
import type { LevelMapProps } from '../../../../play/presentation';
import { WorldMap } from '../../../../widgets/level-map';
import type { MapArt } from '../../../../widgets/level-map/art';
import { paintThumbnail } from './art/layout';
import { PLACES } from './places';

function createArt(): MapArt {
  // A name is asked for whenever a world is rendered, which is too often to parse its level again.
  const names = new Map(WORLDS.flatMap(({ levels }) => levels).map((level) => [level, puzzleOf(level).name]));
  return {
    field: FIELD,
    places: PLACES,
    levelName: (level) => levelName('chain-reaction', names.get(level) ?? ''),
    paintLevel: (brush, level, highContrast) => paintThumbnail(brush, puzzleOf(level), highContrast),
  };
}

/** The map of Puzzles' five worlds. */
export function LevelMap(props: LevelMapProps): JSX.Element {
  return <WorldMap {...props} art={useMemo(createArt, [])} />;
}
