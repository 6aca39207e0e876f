import { COLOURS } from '../../theme/tokens';
import { paintCut, type Brush, type Painter } from '../../theme/paint';
import { spriteResolution, type Viewport } from '../back-end';
import { paintBitmap } from '../bitmap';
import type { Atlas, SpriteImage } from '../sprite';

/** Chain Reaction gives every ball a colour of its own, so a tinted copy goes when it has rested this long. */
const TINT_KEPT_FRAMES = 120;

interface Copy {
  bitmap: ImageBitmap;
  usedInFrame: number;
}

/** A picture, with the bitmaps that have been made of it, by tint. */
export interface CanvasImage extends SpriteImage {
  readonly paint: Painter;
  /** Finer than the screen, to be scaled, turned and moved by fractions of a pixel. */
  readonly smooth: Map<number, Copy>;
  /** With one texel for each device pixel, to be copied as they are. */
  readonly exact: Map<number, Copy>;
}

/** Multiplies all that is painted by a 0xRRGGBB colour. The `multiply` blend would lighten what is translucent. */
function applyTint(brush: Brush, tint: number): void {
  const image = brush.getImageData(0, 0, brush.canvas.width, brush.canvas.height);
  const { data } = image;
  for (let channel = 0; channel < 3; channel++) {
    const share = ((tint >> (16 - 8 * channel)) & 0xff) / 0xff;
    for (let at = channel; at < data.length; at += 4) data[at] = (data[at] ?? 0) * share;
  }
  brush.putImageData(image, 0, 0);
}

/** A scene's pictures for a 2D canvas, which cannot tint as it draws. Each copy is painted when first needed. */
export class CanvasAtlas implements Atlas {
  private readonly images: CanvasImage[] = [];
  /** Texels to the logical pixel, in each kind of copy. */
  private resolutions = { smooth: 1, exact: 1 };
  private frame = 0;

  add(width: number, height: number, paint: Painter): CanvasImage {
    const image = { width, height, paint, smooth: new Map(), exact: new Map() };
    this.images.push(image);
    return image;
  }

  /** Makes its copies suit a viewport from now on. */
  resize(viewport: Viewport): void {
    const exact = viewport.pixels.width / viewport.field.width;
    if (exact !== this.resolutions.exact) this.free(() => true);
    this.resolutions = { smooth: spriteResolution(viewport), exact };
  }

  /** A picture in a 0xRRGGBB tint. A smooth copy fills its bitmap, and an exact one lies about its middle. */
  bitmapOf(image: CanvasImage, kind: 'smooth' | 'exact', tint: number): ImageBitmap {
    let copy = image[kind].get(tint);
    if (!copy) image[kind].set(tint, (copy = { bitmap: this.paint(image, kind, tint), usedInFrame: 0 }));
    copy.usedInFrame = this.frame;
    return copy.bitmap;
  }

  /** Now and then, frees the tinted copies that are no longer drawn. */
  endFrame(): void {
    if (++this.frame % TINT_KEPT_FRAMES !== 0) return;
    this.free(
      (tint, { usedInFrame }) => tint !== COLOURS.white && usedInFrame < this.frame - TINT_KEPT_FRAMES,
    );
  }

  /** Frees its pictures. */
  clear(): void {
    this.free(() => true);
    this.images.length = 0;
  }

  private paint(image: CanvasImage, kind: 'smooth' | 'exact', tint: number): ImageBitmap {
    const resolution = this.resolutions[kind];
    // Even sides put the middle on a corner between pixels, where a snapped sprite's is.
    const width = 2 * Math.ceil((image.width * resolution) / 2);
    const height = 2 * Math.ceil((image.height * resolution) / 2);
    return paintBitmap(width, height, (brush) => {
      brush.translate(width / 2, height / 2);
      if (kind === 'exact') brush.scale(resolution, resolution);
      else brush.scale(width / image.width, height / image.height);
      paintCut(brush, image, image.paint);
      if (tint !== COLOURS.white) applyTint(brush, tint);
    });
  }

  private free(isDone: (tint: number, copy: Copy) => boolean): void {
    for (const copies of this.images.flatMap(({ smooth, exact }) => [smooth, exact])) {
      for (const [tint, copy] of copies) {
        if (!isDone(tint, copy)) continue;
        copy.bitmap.close();
        copies.delete(tint);
      }
    }
  }
}
