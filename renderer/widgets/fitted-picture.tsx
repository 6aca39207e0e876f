import './fitted-picture.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '#shared/engine/geometry';
import { at, type Painter } from '../theme/paint';

/** The most pixels of one canvas, which then takes 8 MB. */
const MOST_PIXELS = 2_000_000;

interface FittedPictureProps {
  /** Paints from the field's top left corner. It is called again when it is another function, or at another size. */
  paint: Painter;
  field: Size;
  /** How much of what lies left and right of the field a wide picture may show, in the field's pixels. */
  reach: number;
}

function pixelsFor({ width, height }: Size): Size {
  const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  return { width: Math.round(width * density), height: Math.round(height * density) };
}

/** A field, centred on a canvas that it covers. CSS gives it its size, and it has the screen's pixels and no more. */
export function FittedPicture({ paint, field, reach }: FittedPictureProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = ref.current?.getContext('2d', { willReadFrequently: true });
    if (!brush) return undefined;
    const { canvas } = brush;
    const repaint = (): void => {
      const { width, height } = canvas;
      const scale = Math.max(width / (field.width + 2 * reach), height / field.height);
      at(brush, (width - scale * field.width) / 2, (height - scale * field.height) / 2, scale, paint);
    };
    // It reports the first size too. Asking the canvas for its size would lay the page out again for each picture.
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      Object.assign(canvas, pixelsFor(entry.contentRect));
      repaint();
    });
    observer.observe(canvas);
    // When the GPU process has died, a canvas comes back blank.
    canvas.addEventListener('contextrestored', repaint);
    return () => {
      observer.disconnect();
      canvas.removeEventListener('contextrestored', repaint);
    };
  }, [paint, field, reach]);
  // Without this, the pixels would stay until the next garbage collection.
  useLayoutEffect(() => {
    const canvas = ref.current;
    return () => canvas?.setAttribute('width', '0');
  }, []);
  return <canvas ref={ref} class="fitted-picture" aria-hidden="true" />;
}
