import './lazy-picture.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Size } from '#shared/engine/geometry';
import type { Painter } from '../theme/paint';
import { FittedPicture } from './fitted-picture';
import { useIsNearView } from './near-view';

/** A thumbnail in a long list, which has pixels only while it is in view. CSS gives it its width. */
export function LazyPicture({ paint, field }: { paint: Painter; field: Size }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const isNearView = useIsNearView(frame);
  return (
    <span ref={frame} class="lazy-picture" style={{ aspectRatio: `${field.width} / ${field.height}` }}>
      {isNearView && <FittedPicture paint={paint} field={field} reach={0} />}
    </span>
  );
}
