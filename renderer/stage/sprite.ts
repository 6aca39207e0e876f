import { ParticleContainer, type IParticle, type Texture } from 'pixi.js';

/** Opaque white, packed as PixiJS wants it: alpha, blue, green, red. */
const UNTINTED = -1;

/** One picture from the atlas, placed by its centre. Its methods chain. */
export class Sprite implements IParticle {
  x = 0;
  y = 0;
  scaleX = 1;
  scaleY = 1;
  anchorX = 0.5;
  anchorY = 0.5;
  rotation = 0;
  color = UNTINTED;

  constructor(public texture: Texture) {}

  /** Makes a pooled sprite as good as new. */
  reset(texture: Texture, x: number, y: number): this {
    this.texture = texture;
    this.x = x;
    this.y = y;
    this.scaleX = this.scaleY = 1;
    this.anchorX = this.anchorY = 0.5;
    this.rotation = 0;
    this.color = UNTINTED;
    return this;
  }

  scale(x: number, y = x): this {
    this.scaleX = x;
    this.scaleY = y;
    return this;
  }

  /** Places and turns it by another point than its centre, each 0–1 across the picture. */
  anchor(x: number, y: number): this {
    this.anchorX = x;
    this.anchorY = y;
    return this;
  }

  /** Turns it clockwise, in radians. */
  turn(radians: number): this {
    this.rotation = radians;
    return this;
  }

  /** Multiplies it by a 0xRRGGBB colour. */
  tint(colour: number): this {
    this.color = (this.color & 0xff000000) | ((colour & 0xff) << 16) | (colour & 0xff00) | (colour >> 16);
    return this;
  }

  /** Sets its opacity, 0–1. */
  fade(alpha: number): this {
    this.color = (this.color & 0xffffff) | (Math.round(Math.max(0, Math.min(1, alpha)) * 0xff) << 24);
    return this;
  }
}

/** A container that draws these sprites in one call, however they change. */
export function createLayer(sprites: Sprite[]): ParticleContainer<Sprite> {
  const dynamicProperties = { vertex: true, position: true, rotation: true, uvs: true, color: true };
  return new ParticleContainer({ dynamicProperties, particles: sprites });
}

/** Sprites that a view lays down afresh in each frame, back to front, from a pool. */
export class SpriteLayer {
  private readonly pool: Sprite[] = [];
  private readonly shown: Sprite[] = [];
  private count = 0;
  readonly container = createLayer(this.shown);

  /** Shows a picture in this frame. */
  draw(texture: Texture, x: number, y: number): Sprite {
    const sprite = (this.pool[this.count] ??= new Sprite(texture));
    this.shown[this.count++] = sprite;
    return sprite.reset(texture, x, y);
  }

  /** Drops what this frame did not draw, and makes ready for the next. */
  finish(): void {
    this.shown.length = this.count;
    this.count = 0;
  }
}
