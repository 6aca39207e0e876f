import type { Size } from '#shared/engine/geometry';
import { at, roundedRect, type Brush, type Painter } from '../theme/paint';
import { REACH_PX } from '../theme/scenery';

/** The strips reach this far under the field, in device pixels, so that no rounding leaves a gap. */
const OVERLAP_PX = 2;

interface Box extends Size {
  left: number;
  top: number;
}

/** The parts of an area that lie above, below, left and right of a box in it. None is empty. */
export function stripsAround(area: Size, { left, top, width, height }: Box): Box[] {
  const [right, bottom] = [left + width - OVERLAP_PX, top + height - OVERLAP_PX];
  return [
    { left: 0, top: 0, width: area.width, height: top + OVERLAP_PX },
    { left: 0, top: bottom, width: area.width, height: area.height - bottom },
    { left: 0, top, width: left + OVERLAP_PX, height },
    { left: right, top, width: area.width - right, height },
  ].filter((strip) => Math.min(strip.width, strip.height) > OVERLAP_PX);
}

/** Which copies of the scenery a stretch of one axis shows: 0 is the scenery itself, and odd ones are mirrored. */
function copiesAlong(from: number, length: number, span: number): number[] {
  const first = Math.floor((from + REACH_PX) / span);
  const last = Math.ceil((from + length + REACH_PX) / span) - 1;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Paints a part of the scenery, in logical pixels. On the widest screens it is mirrored where it ends. */
function paintPart(brush: Brush, paint: Painter, field: Size, part: Box): void {
  const [spanX, spanY] = [field.width + 2 * REACH_PX, field.height + 2 * REACH_PX];
  for (const column of copiesAlong(part.left, part.width, spanX)) {
    for (const row of copiesAlong(part.top, part.height, spanY)) {
      at(brush, column * spanX + field.width / 2, row * spanY + field.height / 2, 1, () => {
        brush.scale(column % 2 === 0 ? 1 : -1, row % 2 === 0 ? 1 : -1);
        brush.translate(-field.width / 2, -field.height / 2);
        brush.clip(roundedRect(-REACH_PX, -REACH_PX, spanX, spanY, 0));
        paint(brush);
      });
    }
  }
}

/** Scenery from the field to the window's edges. Its canvases stand still, so they cost a frame nothing. */
export class Surround {
  private painted: Painter | undefined;
  /** In device pixels. */
  private layout: { box: Box; strips: Box[] } | undefined;

  /** Fills `frame`, which is as large as the window, around the `box` that shows the field. */
  constructor(
    private readonly frame: HTMLElement,
    private readonly box: HTMLElement,
    private readonly field: Size,
  ) {}

  /** Measures the room around the field. */
  fit(): void {
    const [outer, inner] = [this.frame.getBoundingClientRect(), this.box.getBoundingClientRect()];
    const toPixels = (length: number): number => Math.round(length * devicePixelRatio);
    const box = {
      left: toPixels(inner.left) - toPixels(outer.left),
      top: toPixels(inner.top) - toPixels(outer.top),
      width: toPixels(inner.width),
      height: toPixels(inner.height),
    };
    const strips = stripsAround({ width: toPixels(outer.width), height: toPixels(outer.height) }, box);
    if (JSON.stringify({ box, strips }) !== JSON.stringify(this.layout)) this.clear();
    this.layout = { box, strips };
  }

  /** Shows this scenery, or none. It is painted again only when it is another function, or the room has changed. */
  show(paint: Painter | undefined): void {
    if (paint === this.painted || !this.layout) return;
    this.clear();
    this.painted = paint;
    const { box, strips } = this.layout;
    if (paint) this.frame.append(...strips.map((strip) => this.paintStrip(paint, strip, box)));
  }

  /** Takes the scenery away, so that the next is painted afresh. */
  clear(): void {
    this.painted = undefined;
    // A canvas keeps its pixels until it is collected, unless it has none.
    for (const canvas of this.frame.querySelectorAll('canvas')) canvas.width = 0;
    this.frame.replaceChildren();
  }

  private paintStrip(paint: Painter, strip: Box, box: Box): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = strip.width;
    canvas.height = strip.height;
    for (const side of ['left', 'top', 'width', 'height'] as const)
      canvas.style[side] = `${strip[side] / devicePixelRatio}px`;
    const brush = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    if (!brush) throw new Error('There is no 2D canvas to paint the scenery on.');
    const [scaleX, scaleY] = [box.width / this.field.width, box.height / this.field.height];
    brush.setTransform(scaleX, 0, 0, scaleY, box.left - strip.left, box.top - strip.top);
    paintPart(brush, paint, this.field, {
      left: (strip.left - box.left) / scaleX,
      top: (strip.top - box.top) / scaleY,
      width: strip.width / scaleX,
      height: strip.height / scaleY,
    });
    return canvas;
  }
}
