import type { Painter } from '../theme/paint';
import type { Viewport } from './back-end';

/** Paints a bitmap of a size in texels. It is kept in main memory, so painting it needs no GPU. */
export function paintBitmap(width: number, height: number, paint: Painter, alpha = true): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  const brush = canvas.getContext('2d', { alpha, willReadFrequently: true });
  if (!brush) throw new Error('There is no 2D canvas to paint the pictures on.');
  paint(brush);
  return canvas.transferToImageBitmap();
}

/** Keeps the bitmap of the latest scenery, with one texel for each device pixel. */
export class SceneryBitmap {
  private latest: { paint: Painter; bitmap: ImageBitmap } | undefined;

  /** The bitmap, which is painted again only for another painter or another size. */
  of(paint: Painter, { field, pixels }: Viewport): ImageBitmap {
    const { latest } = this;
    if (
      latest?.paint === paint &&
      latest.bitmap.width === pixels.width &&
      latest.bitmap.height === pixels.height
    )
      return latest.bitmap;
    this.free();
    const paintToFit: Painter = (brush) => {
      brush.scale(pixels.width / field.width, pixels.height / field.height);
      paint(brush);
    };
    this.latest = { paint, bitmap: paintBitmap(pixels.width, pixels.height, paintToFit, false) };
    return this.latest.bitmap;
  }

  free(): void {
    this.latest?.bitmap.close();
    this.latest = undefined;
  }
}
