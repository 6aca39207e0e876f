import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Size } from '#shared/engine/geometry';
import { at, type Brush, type Painter } from '../theme/paint';
import { useLook } from './look';
import { Picture } from './picture';

interface SceneryPictureProps extends Size {
  /** It is painted again only when it is another function. */
  scenery: Painter;
  field: Size;
}

/** A field's scenery in small, at its whole height and centred. High contrast has no scenery, and so none. */
export function SceneryPicture({ width, height, scenery, field }: SceneryPictureProps): JSX.Element | null {
  const paint = useCallback(
    (brush: Brush) => {
      const scale = height / field.height;
      at(brush, (-scale * field.width) / 2, -height / 2, scale, scenery);
    },
    [scenery, height, field],
  );
  return useLook().highContrast.value ? null : <Picture width={width} height={height} paint={paint} />;
}
