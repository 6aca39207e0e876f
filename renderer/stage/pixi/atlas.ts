import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import potpack from 'potpack';
import { at, type Painter } from '../../theme/paint';
import type { Atlas } from '../sprite';

/** Keeps neighbours from bleeding into each other, in logical pixels. */
const GUTTER_PX = 2;

/** Sprites move by fractions of a pixel, and stay crisp only with more texels than pixels. */
const OVERSAMPLING = 1.5;

const MAX_TEXELS = 4096;

interface Slot {
  x: number;
  y: number;
  w: number;
  h: number;
  texture: Texture;
  paint: Painter;
}

/**
 * All of a game's pictures in one texture, so that a layer is one draw call. They are painted by code at the
 * resolution of the screen, on a canvas from which PixiJS uploads them again after a lost context.
 */
export class PixiAtlas implements Atlas {
  private readonly canvas = document.createElement('canvas');
  private readonly source = new CanvasSource({ resource: this.canvas, autoGarbageCollect: false });
  /** The texture of which every picture is a part. */
  readonly texture = new Texture({ source: this.source });
  private readonly slots: Slot[] = [];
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

  /** Paints every picture for a field shown at `scale` device pixels to the logical one, unless that is done. */
  paint(scale: number): void {
    const packed = potpack(this.slots);
    const [width, height] = [packed.w + (packed.w % 2), packed.h + (packed.h % 2)];
    const finest = Math.floor(MAX_TEXELS / Math.max(width, height));
    const resolution = Math.min(finest, Math.ceil(scale * OVERSAMPLING * 2) / 2);
    if (resolution === this.resolution) return;
    this.resolution = resolution;
    this.source.resize(width, height, resolution);

    // A canvas that is read often stays in main memory, where painting needs no GPU.
    const brush = this.canvas.getContext('2d', { willReadFrequently: true });
    if (!brush) throw new Error('There is no 2D canvas to paint the pictures on.');
    brush.reset();
    brush.scale(resolution, resolution);
    for (const { x, y, texture, paint } of this.slots) {
      const { frame } = texture;
      frame.x = x + GUTTER_PX / 2;
      frame.y = y + GUTTER_PX / 2;
      texture.updateUvs();
      at(brush, frame.x + frame.width / 2, frame.y + frame.height / 2, 1, () => {
        brush.beginPath();
        brush.rect(-frame.width / 2, -frame.height / 2, frame.width, frame.height);
        brush.clip();
        paint(brush);
      });
    }
    this.source.update();
  }

  /** Frees its pictures. Those of the next scene are painted over them. */
  clear(): void {
    for (const { texture } of this.slots.splice(0)) texture.destroy();
    this.resolution = 0;
  }
}
