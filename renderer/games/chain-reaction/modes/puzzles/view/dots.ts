import type { Point } from '#shared/engine/geometry';
import type { Scene } from '../../../../../stage/scene';
import { TURN } from '../../../../../theme/paint';

/** How a circle of dots looks. */
export interface Dots {
  count: number;
  /** 1 is 8 pixels across. */
  size: number;
  colour: number;
  alpha: number;
}

/** Draws a circle of dots. One large ring would be mostly empty pixels, which cost as much as any. */
export function drawDots({ sprites, effects }: Scene, { x, y }: Point, radius: number, dots: Dots): void {
  for (let dot = 0; dot < dots.count; dot++) {
    const angle = (dot * TURN) / dots.count;
    sprites
      .draw(effects.dot, x + radius * Math.cos(angle), y + radius * Math.sin(angle))
      .scale(dots.size)
      .tint(dots.colour)
      .fade(dots.alpha);
  }
}
