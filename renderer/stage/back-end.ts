import type { Size } from '#shared/engine/geometry';
import type { Particles } from './particles';
import type { Background } from './scene';
import type { Atlas, SpriteLayer } from './sprite';

/** A sprite moves by fractions of a pixel, and stays crisp only if its picture is finer than the screen. */
const OVERSAMPLING = 1.5;

/** A field, and the size in device pixels at which it is shown. */
export interface Viewport {
  field: Size;
  pixels: Size;
}

/** What turns a frame's sprites into pixels. There is one for each renderer, and both give the same picture. */
export interface BackEnd {
  readonly canvas: HTMLCanvasElement;
  readonly atlas: Atlas;
  readonly sprites: SpriteLayer;
  readonly particles: Particles;
  /** Frees the atlas's pictures. */
  clearAtlas(): void;
  /** Gives the canvas its size, and paints the atlas's pictures to suit. */
  resize(viewport: Viewport): void;
  /** Shows the background, the sprites over it, and the particles over them. */
  render(background: Background): void;
  /** Frees all that it holds. */
  destroy(): void;
}

/** How many texels to the logical pixel a sprite's picture needs. */
export function spriteResolution({ field, pixels }: Viewport): number {
  return Math.ceil((pixels.width / field.width) * OVERSAMPLING * 2) / 2;
}
