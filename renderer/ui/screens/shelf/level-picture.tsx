import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { OwnLevel } from '#shared/engine/own-levels';
import type { GamePresentation } from '../../../play/presentation';
import type { Brush } from '../../../theme/paint';
import { LazyPicture } from '../../../widgets/lazy-picture';
import { useLook } from '../../../widgets/look';

const SIZE = { width: 400, height: 300 };

/** The thumbnail of an own level. */
export function LevelPicture({
  level,
  presentations,
}: {
  level: OwnLevel;
  presentations: GamePresentation;
}): JSX.Element {
  const highContrast = useLook().highContrast.value;
  const paint = useCallback(
    (brush: Brush) => presentations.paintOwnLevel?.(brush, level.maps, SIZE, highContrast),
    [level.maps, highContrast],
  );
  return <LazyPicture paint={paint} field={SIZE} />;
}
