import type { Size } from '#shared/engine/geometry';
import { css } from './colour';
import { COLOURS, FONT_FAMILY } from './tokens';

/** A 2D canvas whose origin is the centre of the picture being painted, in logical pixels. */
export type Brush = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Paints one picture. */
export type Painter = (brush: Brush) => void;

/** A whole turn, in radians. */
export const TURN = 2 * Math.PI;

/** A circle or an ellipse, as a path. */
export function oval(x: number, y: number, radiusX: number, radiusY = radiusX, tilt = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, tilt, 0, TURN);
  return path;
}

/** A rectangle with round corners, as a path. */
export function roundedRect(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** A star about the origin with a point straight up, as a path. */
export function star(points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < 2 * points; corner++) {
    const radius = corner % 2 === 0 ? outer : inner;
    const angle = (corner * TURN) / (2 * points);
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** A path, or its SVG notation. */
export type Shape = Path2D | string;

/** A 0xRRGGBB colour, or anything else that a canvas paints with. */
export type Ink = number | string | CanvasGradient;

/** Fills a shape. */
export function fill(brush: Brush, shape: Shape, ink: Ink): void {
  brush.fillStyle = typeof ink === 'number' ? css(ink) : ink;
  brush.fill(new Path2D(shape));
}

/** Outlines a shape with round ends and corners. */
export function stroke(brush: Brush, shape: Shape, ink: Ink, width: number): void {
  brush.strokeStyle = typeof ink === 'number' ? css(ink) : ink;
  brush.lineWidth = width;
  brush.lineCap = 'round';
  brush.lineJoin = 'round';
  brush.stroke(new Path2D(shape));
}

/** Spreads CSS colours evenly along a gradient. */
export function blend(gradient: CanvasGradient, ...colours: string[]): CanvasGradient {
  colours.forEach((colour, i) => gradient.addColorStop(i / (colours.length - 1), colour));
  return gradient;
}

/** Paints with the origin moved and the size scaled, and then puts them back. */
export function at(brush: Brush, x: number, y: number, scale: number, paint: Painter): void {
  brush.save();
  brush.translate(x, y);
  brush.scale(scale, scale);
  paint(brush);
  brush.restore();
}

/** Paints a picture, and cuts it to a size about the origin. */
export function paintCut(brush: Brush, { width, height }: Size, paint: Painter): void {
  brush.save();
  brush.clip(roundedRect(-width / 2, -height / 2, width, height, 0));
  paint(brush);
  brush.restore();
}

/** Writes a label, centred on a point, in a size in logical pixels. */
export function label(brush: Brush, text: string, x: number, y: number, size: number, colour: number): void {
  brush.font = `600 ${size}px ${FONT_FAMILY}`;
  brush.textAlign = 'center';
  brush.textBaseline = 'middle';
  brush.fillStyle = css(colour);
  brush.fillText(text, x, y);
}

/** Paints a mouse pointer with its tip at a point. */
export function pointer(brush: Brush, x: number, y: number): void {
  const arrow = 'M0 0v22l5.5-5 4 9 4-2-4-8.5h7.5z';
  at(brush, x, y, 1, () => {
    stroke(brush, arrow, COLOURS.night, 4);
    fill(brush, arrow, COLOURS.white);
  });
}
