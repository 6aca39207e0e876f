import { css } from './colour';
import { fill, stroke, type Brush } from './paint';
import { COLOURS } from './tokens';

/** One shape of a drawing that both the canvas and the DOM show. */
export interface Mark {
  /** In SVG's notation. */
  path: string;
  /** Whether it is outlined instead of filled. */
  isLine?: boolean;
  /** As 0xRRGGBB; the dark ink if it has none. */
  colour?: number;
  /** From 0 to 1. */
  opacity?: number;
}

/** The width of every line, in the drawing's own units. */
export const LINE_WIDTH = 3;

/** A mark's colour, for CSS or a canvas. */
export function inkOf({ colour = COLOURS.ink, opacity }: Mark): string {
  return css(colour, opacity);
}

/** A circle, as a mark's path. */
export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
}

/** Paints marks, the first at the back. */
export function paintMarks(brush: Brush, marks: readonly Mark[]): void {
  for (const mark of marks) {
    if (mark.isLine) stroke(brush, mark.path, inkOf(mark), LINE_WIDTH);
    else fill(brush, mark.path, inkOf(mark));
  }
}
