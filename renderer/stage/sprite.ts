import type { Point } from '#shared/engine/geometry';
import type { Painter } from '../theme/paint';

/** Opaque white, packed as a GPU takes it: alpha, blue, green, red. */
const UNTINTED = -1;

function swapRedAndBlue(colour: number): number {
  return ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
}

/** A picture in the {@link Atlas}, with its size in logical pixels. */
export interface SpriteImage {
  readonly width: number;
  readonly height: number;
}

/** Holds a scene's pictures, which are painted by code at the resolution of the screen. */
export interface Atlas {
  /** Adds a picture of a size in logical pixels. Keep it tight: transparent pixels cost as much as any. */
  add(width: number, height: number, paint: Painter): SpriteImage;
}

/** A part of a picture by its edges, each 0–1 across the picture. */
export interface Crop {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A picture on the field, placed by its centre. Its methods chain. */
export interface Sprite {
  scale(x: number, y?: number): this;
  /** Places and turns it by another point than its centre, each 0–1 across the picture. */
  anchor(x: number, y: number): this;
  /** Turns it clockwise, in radians. */
  turn(radians: number): this;
  /** Shows only a part of the picture, which stays where it is in the whole. */
  crop(part: Crop): this;
  /** Multiplies it by a 0xRRGGBB colour. */
  tint(colour: number): this;
  /** Sets its opacity, 0–1. */
  fade(alpha: number): this;
  /**
   * Puts it on whole pixels of the screen while it is neither scaled nor turned. Without a GPU that costs a fifth
   * as much, so do it for whatever is large and stands still. What glides slowly would judder.
   */
  snap(): this;
  /** Leaves it unsmoothed where there is no GPU, which is cheaper. Do it for whatever tumbles too fast to show that. */
  rough(): this;
}

/** Something to draw sprites on, back to front. */
export interface Surface {
  /** Shows a picture in this frame. */
  draw(image: SpriteImage, x: number, y: number): Sprite;
}

/** A sprite as plain fields, which a back end reads without copying. `Image` is that back end's own kind. */
export class PooledSprite<Image extends SpriteImage = SpriteImage> implements Sprite {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  anchorX = 0.5;
  anchorY = 0.5;
  rotation = 0;
  color = UNTINTED;
  isRough = false;
  part: Crop | undefined;
  private wantsSnap = false;

  constructor(public texture: Image) {}

  /** Its tint as 0xRRGGBB. */
  get tintColour(): number {
    return swapRedAndBlue(this.color);
  }

  /** Its opacity, 0–1. */
  get opacity(): number {
    return (this.color >>> 24) / 0xff;
  }

  /** Whether it lies on whole pixels, by its middle, at its own size. */
  get isSnapped(): boolean {
    const { scaleX, scaleY, rotation, anchorX, anchorY } = this;
    return (
      this.wantsSnap && scaleX === 1 && scaleY === 1 && rotation === 0 && anchorX === 0.5 && anchorY === 0.5
    );
  }

  /** Makes it as good as new. */
  reset(image: Image, x: number, y: number): this {
    this.texture = image;
    this.x = x;
    this.y = y;
    this.scaleX = this.scaleY = 1;
    this.anchorX = this.anchorY = 0.5;
    this.rotation = 0;
    this.color = UNTINTED;
    this.wantsSnap = this.isRough = false;
    this.part = undefined;
    return this;
  }

  scale(x: number, y = x): this {
    this.scaleX = x;
    this.scaleY = y;
    return this;
  }

  anchor(x: number, y: number): this {
    this.anchorX = x;
    this.anchorY = y;
    return this;
  }

  turn(radians: number): this {
    this.rotation = radians;
    return this;
  }

  crop(part: Crop): this {
    this.part = part;
    this.wantsSnap = false;
    return this;
  }

  tint(colour: number): this {
    this.color = (this.color & 0xff000000) | swapRedAndBlue(colour);
    return this;
  }

  fade(alpha: number): this {
    this.color = (this.color & 0xffffff) | (Math.round(Math.max(0, Math.min(1, alpha)) * 0xff) << 24);
    return this;
  }

  snap(): this {
    this.wantsSnap = this.part === undefined;
    return this;
  }

  rough(): this {
    this.isRough = true;
    return this;
  }
}

/** Sprites that a view lays down afresh in each frame, from a pool. */
export class SpriteLayer<Image extends SpriteImage = SpriteImage> implements Surface {
  /** The frame's sprites, back to front, once it is finished. */
  readonly shown: PooledSprite<Image>[] = [];
  private readonly pool: PooledSprite<Image>[] = [];
  private count = 0;

  draw(image: Image, x: number, y: number): Sprite {
    const sprite = (this.pool[this.count] ??= new PooledSprite(image));
    this.shown[this.count++] = sprite;
    return sprite.reset(image, x, y);
  }

  /** Drops what this frame did not draw, and snaps sprites at a scale in device pixels to the logical one. */
  finish(scale: Point): void {
    this.shown.length = this.count;
    this.count = 0;
    for (const sprite of this.shown) {
      if (!sprite.isSnapped) continue;
      sprite.x = Math.round(sprite.x * scale.x) / scale.x;
      sprite.y = Math.round(sprite.y * scale.y) / scale.y;
    }
  }
}
