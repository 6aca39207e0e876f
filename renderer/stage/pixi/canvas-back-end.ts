import { BrowserAdapter, CanvasRenderer, DOMAdapter, RenderContainer, type ICanvas } from 'pixi.js';
import type { Point, Size } from '#shared/engine/geometry';
import { css } from '../../theme/colour';
import type { BackEnd, Viewport } from '../back-end';
import { SceneryBitmap } from '../bitmap';
import { Particles } from '../particles';
import type { Background } from '../scene';
import { SpriteLayer, type Crop, type PooledSprite } from '../sprite';
import { CanvasAtlas, type CanvasImage } from './canvas-atlas';
import { startRenderer } from './start-renderer';

/** Draws a part of a bitmap where it lies in the whole, which has this corner and size. */
function drawPart(
  context: CanvasDrawImage,
  bitmap: ImageBitmap,
  part: Crop,
  corner: Point,
  size: Size,
): void {
  const { left, top } = part;
  const [across, down] = [part.right - left, part.bottom - top];
  context.drawImage(
    bitmap,
    left * bitmap.width,
    top * bitmap.height,
    across * bitmap.width,
    down * bitmap.height,
    corner.x + left * size.width,
    corner.y + top * size.height,
    across * size.width,
    down * size.height,
  );
}

/**
 * Draws the layers in a `RenderContainer`. PixiJS 8.23's own canvas adaptor for a `ParticleContainer` reads a
 * tinted copy at the atlas's coordinates, so that tinted sprites vanish, and it never frees those copies.
 */
class CanvasBackEnd implements BackEnd {
  readonly atlas = new CanvasAtlas();
  readonly sprites = new SpriteLayer<CanvasImage>();
  readonly particles = new Particles<CanvasImage>();
  private readonly scenery = new SceneryBitmap();
  private readonly root = new RenderContainer(() => this.drawFrame());
  private viewport: Viewport | undefined;
  private background: Background = 0;

  constructor(
    private readonly renderer: CanvasRenderer,
    readonly canvas: HTMLCanvasElement,
  ) {}

  clearAtlas(): void {
    this.atlas.clear();
    this.scenery.free();
  }

  resize(viewport: Viewport): void {
    this.viewport = viewport;
    this.renderer.resize(viewport.pixels.width, viewport.pixels.height);
    this.atlas.resize(viewport);
  }

  render(background: Background): void {
    this.background = background;
    // The background covers every pixel.
    this.renderer.render({ container: this.root, clear: false });
    this.atlas.endFrame();
  }

  destroy(): void {
    this.clearAtlas();
    this.root.destroy();
    this.renderer.destroy();
  }

  private drawFrame(): void {
    const { viewport, background } = this;
    if (!viewport) return;
    const { field, pixels } = viewport;
    const context = this.renderer.canvasContext.activeContext;
    context.resetTransform();
    context.globalAlpha = 1;
    if (typeof background === 'number') {
      context.fillStyle = css(background);
      context.fillRect(0, 0, pixels.width, pixels.height);
    } else {
      context.drawImage(this.scenery.of(background, viewport), 0, 0);
    }
    const [unitX, unitY] = [pixels.width / field.width, pixels.height / field.height];
    for (const sprite of this.sprites.shown) this.drawSprite(sprite, unitX, unitY);
    for (const particle of this.particles.alive) this.drawSprite(particle, unitX, unitY);
  }

  /** The units are device pixels to the logical one. */
  private drawSprite(sprite: PooledSprite<CanvasImage>, unitX: number, unitY: number): void {
    const context = this.renderer.canvasContext.activeContext;
    const { texture: image, scaleX, scaleY, rotation, anchorX, anchorY } = sprite;
    const x = sprite.x * unitX;
    const y = sprite.y * unitY;
    context.globalAlpha = sprite.opacity;
    if (sprite.isSnapped) {
      const bitmap = this.atlas.bitmapOf(image, 'exact', sprite.tintColour);
      context.setTransform(1, 0, 0, 1, Math.round(x), Math.round(y));
      context.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
    } else {
      const bitmap = this.atlas.bitmapOf(image, 'smooth', sprite.tintColour);
      context.imageSmoothingEnabled = !sprite.isRough;
      const cos = Math.cos(rotation);
      const sin = Math.sin(rotation);
      context.setTransform(
        cos * scaleX * unitX,
        sin * scaleX * unitY,
        -sin * scaleY * unitX,
        cos * scaleY * unitY,
        x,
        y,
      );
      const left = -anchorX * image.width;
      const top = -anchorY * image.height;
      if (sprite.part) drawPart(context, bitmap, sprite.part, { x: left, y: top }, image);
      else context.drawImage(bitmap, left, top, image.width, image.height);
    }
  }
}

/** Even this renderer probes WebGL, and keeps the context. A canvas that is 2D already refuses it one. */
function create2dCanvas(width?: number, height?: number): ICanvas {
  const canvas = BrowserAdapter.createCanvas(width, height);
  canvas.getContext('2d', { willReadFrequently: true });
  return canvas;
}

/** Starts PixiJS's canvas renderer. */
export async function createBackEnd(): Promise<BackEnd> {
  const [renderer, canvas] = [new CanvasRenderer(), document.createElement('canvas')];
  // The first call sets a context up. This one keeps off the GPU, which may be what failed.
  canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  DOMAdapter.set({ ...BrowserAdapter, createCanvas: create2dCanvas });
  await startRenderer(renderer, canvas);
  return new CanvasBackEnd(renderer, canvas);
}
