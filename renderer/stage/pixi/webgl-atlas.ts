import { ImageSource, Rectangle, Texture } from 'pixi.js';
import potpack from 'potpack';
import { at, paintCut, type Painter } from '../../theme/paint';
import { spriteResolution, type Viewport } from '../back-end';
import { paintBitmap } from '../bitmap';
import type { Atlas, PooledSprite } from '../sprite';

/** Keeps neighbours from bleeding into each other, in logical pixels. */
const GUTTER_PX = 2;

const MAX_TEXELS = 4096;

interface Slot {
  x: number;
  y: number;
  w: number;
  h: number;
  texture: Texture;
  paint: Painter;
}

/** All of a game's pictures in one texture, so that a layer is one draw call. */
export class WebGlAtlas implements Atlas {
  private readonly source = new ImageSource({ autoGarbageCollect: false });
  /** The texture of which every picture is a part. */
  readonly texture = new Texture({ source: this.source });
  private readonly slots: Slot[] = [];
  /** Textures for the sprites that are cropped, used afresh in each frame. */
  private readonly parts: Texture[] = [];
  private bitmap: ImageBitmap | undefined;
  private resolution = 0;

  add(width: number, height: number, paint: Painter): Texture {
    const texture = new Texture({ source: this.source, frame: new Rectangle(0, 0, width, height) });
    this.slots.push({
      x: 0,
      y: 0,
      w: Math.ceil(width) + GUTTER_PX,
      h: Math.ceil(height) + GUTTER_PX,
      texture,
      paint,
    });
    return texture;
  }

  /** Paints every picture to suit a viewport, unless that is done. */
  paint(viewport: Viewport): void {
    const packed = potpack(this.slots);
    const [width, height] = [packed.w + (packed.w % 2), packed.h + (packed.h % 2)];
    const finest = Math.floor(MAX_TEXELS / Math.max(width, height));
    const resolution = Math.min(finest, spriteResolution(viewport));
    if (resolution === this.resolution) return;
    this.resolution = resolution;
    this.bitmap?.close();
    this.bitmap = paintBitmap(width * resolution, height * resolution, (brush) => {
      brush.scale(resolution, resolution);
      for (const { x, y, texture, paint } of this.slots) {
        const { frame } = texture;
        frame.x = x + GUTTER_PX / 2;
        frame.y = y + GUTTER_PX / 2;
        at(brush, frame.x + frame.width / 2, frame.y + frame.height / 2, 1, () =>
          paintCut(brush, frame, paint),
        );
      }
    });
    this.source.resource = this.bitmap;
    this.source.resize(width, height, resolution);
    this.source.update();
    for (const { texture } of this.slots) texture.updateUvs();
  }

  /** Gives each cropped sprite a texture of just its part, with that part's place in the whole. */
  applyCrops(sprites: readonly PooledSprite<Texture>[]): void {
    let used = 0;
    for (const sprite of sprites) {
      if (!sprite.part) continue;
      const { left, top, right, bottom } = sprite.part;
      const { x, y, width, height } = sprite.texture.frame;
      const texture = (this.parts[used++] ??= new Texture({
        source: this.source,
        frame: new Rectangle(),
        orig: new Rectangle(),
        trim: new Rectangle(),
      }));
      const { frame, orig, trim } = texture;
      orig.set(0, 0, width, height);
      trim.set(left * width, top * height, (right - left) * width, (bottom - top) * height);
      frame.set(x + trim.x, y + trim.y, trim.width, trim.height);
      texture.updateUvs();
      sprite.texture = texture;
      sprite.part = undefined;
    }
  }

  /** Frees its pictures. Those of the next scene are painted over them. */
  clear(): void {
    for (const { texture } of this.slots.splice(0)) texture.destroy();
    for (const texture of this.parts.splice(0)) texture.destroy();
    this.resolution = 0;
  }
}
