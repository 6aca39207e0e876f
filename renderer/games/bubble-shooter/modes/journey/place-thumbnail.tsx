import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { FIELD } from '#shared/games/bubble-shooter/board/board';
import type { Brush } from '../../../../theme/paint';
import { SceneryPicture } from '../../../../widgets/scenery-picture';
import type { Place } from '../../art/places/place';
import { paintStillLife } from '../../art/places/pose';

/** The shape of a wide screen. A `Picture` has three pixels to each of these, so ten take 2 MB. */
const SIZE = { width: 96, height: 54 };

/** A small picture of a place, without a board. */
export function PlaceThumbnail({ place }: { place: Place }): JSX.Element {
  const scenery = useCallback(
    (brush: Brush) => {
      place.paint(brush);
      paintStillLife(brush, place);
    },
    [place],
  );
  return <SceneryPicture {...SIZE} scenery={scenery} field={FIELD} />;
}
