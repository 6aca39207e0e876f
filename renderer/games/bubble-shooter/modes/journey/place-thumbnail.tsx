import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { FIELD } from '#shared/games/bubble-shooter/board/board';
import { at, type Brush } from '../../../../theme/paint';
import { useLook } from '../../../../widgets/look';
import { Picture } from '../../../../widgets/picture';
import type { Place } from '../../art/places/place';
import { paintStillLife } from '../../art/places/pose';

/** The shape of a wide screen. A `Picture` has three pixels to each of these, so ten take 2 MB. */
const SIZE = { width: 96, height: 54 };

/** A small picture of a place, without a board. High contrast has no scenery, and so none. */
export function PlaceThumbnail({ place }: { place: Place }): JSX.Element | null {
  const paint = useCallback(
    (brush: Brush) => {
      const scale = SIZE.height / FIELD.height;
      at(brush, (-scale * FIELD.width) / 2, -SIZE.height / 2, scale, () => {
        place.paint(brush);
        paintStillLife(brush, place);
      });
    },
    [place],
  );
  return useLook().highContrast.value ? null : <Picture {...SIZE} paint={paint} />;
}
