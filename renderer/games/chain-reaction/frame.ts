import { darken } from '../../theme/colour';
import { GOLD } from '../../theme/decorations';
import { fill, oval, stroke, type Brush } from '../../theme/paint';
import { box, mirrored, repeat } from '../../theme/scenery';
import { COLOURS } from '../../theme/tokens';

/** How wide the frame is, in logical pixels. */
export const FRAME_PX = 20;

const [WIDTH, HEIGHT] = [800, 600];
const EDGE = darken(0x8a5236, 0.6);

/** Paints the riveted brass frame that hugs the field. */
export function paintFrame(brush: Brush): void {
  const rim = (outset: number, colour: number): void =>
    box(brush, -outset, -outset, WIDTH + 2 * outset, HEIGHT + 2 * outset, colour);
  rim(FRAME_PX + 3, EDGE);
  rim(FRAME_PX, GOLD.plain);
  rim(FRAME_PX - 3, GOLD.dark);
  rim(5, GOLD.light);
  rim(2, COLOURS.black);
  const rivet = (x: number, y: number): void => fill(brush, oval(x, y, 2.4), GOLD.light);
  mirrored(brush, WIDTH / 2, () => repeat(20, HEIGHT, 40, (y) => rivet(-11, y)));
  for (const y of [-11, HEIGHT + 11]) repeat(20, WIDTH, 40, (x) => rivet(x, y));
}

/** Paints the rug to the right of the frame, on which the mascot stands. */
export function paintRug(brush: Brush): void {
  fill(brush, oval(878, 484, 52, 12), 0xb9403c);
  stroke(brush, oval(878, 484, 44, 8), GOLD.plain, 1.5);
}
