import { isWithin, type Point } from '#shared/engine/geometry';
import { fill, stroke } from '../theme/paint';
import type { TrailLook } from '../theme/styles';
import { COLOURS } from '../theme/tokens';
import { between } from './effects';
import type { Particles } from './particles';
import type { Atlas, SpriteImage } from './sprite';

/** How far something moves between two pieces of its trail, in pixels. */
const GAP_PX = 14;

const SECONDS = 0.45;

/** Leaves the player's trail behind whatever is shown to it in each frame. */
export type Trail = (place: Point) => void;

/** Returns the way to make trails of a look, one for each thing that moves. Without a look they leave nothing. */
export function trailsOf(
  look: TrailLook | undefined,
  { atlas, particles }: { atlas: Atlas; particles: Particles },
  reducedMotion: () => boolean,
): () => Trail {
  if (!look) return () => () => undefined;
  const { shape, isOutline, colours } = look;
  const image: SpriteImage = atlas.add(16, 16, (brush) =>
    isOutline ? stroke(brush, shape, COLOURS.white, 1.6) : fill(brush, shape, COLOURS.white),
  );
  return () => {
    const last = { x: 0, y: 0 };
    let count = 0;
    return (place) => {
      if (reducedMotion() || isWithin(place, last, GAP_PX)) return;
      // Where it was, so that the trail never lies on what leaves it.
      if (isWithin(place, last, 6 * GAP_PX)) {
        const piece = particles.emit(image, last.x + between(-4, 4), last.y + between(-4, 4), SECONDS);
        piece.tint(colours[count++ % colours.length] ?? COLOURS.white).rough();
        piece.fromScale = between(0.9, 1.3);
        piece.toScale = 0.3;
      }
      [last.x, last.y] = [place.x, place.y];
    };
  };
}
