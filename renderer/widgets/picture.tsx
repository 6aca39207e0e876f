import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '#shared/engine/geometry';
import { at, type Brush } from '../theme/paint';
import { useLook } from './look';

/** Canvas pixels to the logical one: enough for large text on a dense screen. */
const RESOLUTION = 3;

/** Paints a picture about its centre, with bold symbols if asked. */
export type PicturePainter = (brush: Brush, highContrast: boolean) => void;

interface PictureProps extends Size {
  /** It is called again only when it is another function. */
  paint: PicturePainter;
}

/** A decoration in the DOM, painted by the code that paints a game's sprites. CSS gives it its size. */
export function Picture({ width, height, paint }: PictureProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const isBold = useLook().highContrast.value;
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d', { willReadFrequently: true });
    if (!brush) return undefined;
    const { canvas: element } = brush;
    const repaint = (): void => {
      brush.reset();
      at(brush, element.width / 2, element.height / 2, RESOLUTION, () => paint(brush, isBold));
    };
    repaint();
    // When the GPU process has died, a canvas comes back blank.
    element.addEventListener('contextrestored', repaint);
    return () => element.removeEventListener('contextrestored', repaint);
  }, [paint, isBold, width, height]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      width={width * RESOLUTION}
      height={height * RESOLUTION}
      aria-hidden="true"
    />
  );
}
