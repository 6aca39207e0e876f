import type { Point } from '#shared/engine/geometry';
import type { Scene } from '../../../stage/scene';
import type { SpriteImage } from '../../../stage/sprite';
import { addStrings, PAINTED_RADIUS } from './balloon';

const WAVES_PER_SECOND = 1.1;

/** Draws what hangs under a balloon at a time in seconds. Balloons that differ in `phase` never sway in step. */
export type DrawTail = (
  balloon: Point & { radius: number },
  knot: SpriteImage,
  phase: number,
  time: number,
) => void;

/** Adds the string's pictures to a scene, and returns the way to draw it with a knot. */
export function createTails({ atlas, sprites, reducedMotion }: Scene): DrawTail {
  const strings = addStrings(atlas);
  return ({ x, y, radius }, knot, phase, time) => {
    const size = radius / PAINTED_RADIUS;
    const top = y + radius + 3 * size;
    const swing = phase + (reducedMotion() ? 0 : time * WAVES_PER_SECOND);
    const string = strings[Math.floor(swing * strings.length) % strings.length];
    if (string)
      sprites
        .draw(string, x, top)
        .anchor(0.5, 0)
        .scale(0.5 + size / 2)
        .turn(0.16 * Math.sin(swing * 2.3));
    sprites.draw(knot, x, top).scale(size);
  };
}
