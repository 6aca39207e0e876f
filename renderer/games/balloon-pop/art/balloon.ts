// The balloon that every mode draws: rubber, a knot and a string.
import type { Atlas, SpriteImage } from '../../../stage/sprite';
import { css, darken, lighten } from '../../../theme/colour';
import { at, blend, fill, oval, star, stroke, TURN, type Brush } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';

/** A balloon is painted at this radius in pixels, and scaled to its own. */
export const PAINTED_RADIUS = 40;

/** Green is far the brighter, so that the two differ in greyscale too. */
export const RUBBER = { green: 0x5cf58a, red: 0xd4183a } as const;

/** The colour of each balloon's points, light enough to read on black. */
export const POINTS_COLOURS = { green: COLOURS.mint, red: COLOURS.rose } as const;

type Colour = keyof typeof RUBBER;

const STRING_LENGTH = 46;
const STRING_FRAMES = 24;
const CROSS = 'M-11-11l22 22M11-11l-22 22';

function paintMark(brush: Brush, colour: Colour, isBold: boolean): void {
  const shape = star(5, 17, 8.5);
  const dark = isBold ? COLOURS.black : 0x0a6b3c;
  at(brush, 0, isBold ? 0 : 2, isBold ? 1.55 : 1, () => {
    if (colour === 'red') {
      stroke(brush, CROSS, COLOURS.white, 8);
    } else {
      fill(brush, shape, dark);
      stroke(brush, shape, dark, 4);
    }
  });
}

/** Paints shining rubber of a 0xRRGGBB colour. */
export function paintRubber(brush: Brush, rubber: number): void {
  const shades = [lighten(rubber, 0.38), rubber, rubber, darken(rubber, 0.38)].map((shade) => css(shade));
  const light = blend(brush.createRadialGradient(-13, -16, 2, -5, -7, 50), ...shades);
  const bounce = blend(
    brush.createLinearGradient(4, 8, 26, 34),
    css(rubber, 0),
    css(lighten(rubber, 0.55), 0.8),
  );
  fill(brush, oval(0, 0, PAINTED_RADIUS), light);
  stroke(brush, oval(0, 0, PAINTED_RADIUS - 2), bounce, 2.5);
  fill(brush, oval(-18, -23, 11, 5.5, -0.68), css(COLOURS.white, 0.85));
  fill(brush, oval(-30, -8, 2.6), css(COLOURS.white, 0.7));
}

/** Paints flat rubber in a white rim, for high contrast. */
export function paintBoldRubber(brush: Brush, rubber: number): void {
  fill(brush, oval(0, 0, PAINTED_RADIUS), COLOURS.white);
  fill(brush, oval(0, 0, PAINTED_RADIUS - 3), rubber);
}

/** Paints a green with its star, or a red with its cross. */
export function paintBody(brush: Brush, colour: Colour, isBold: boolean): void {
  const rubber = RUBBER[colour];
  if (isBold) paintBoldRubber(brush, colour === 'red' ? darken(rubber, 0.3) : lighten(rubber, 0.4));
  else paintRubber(brush, rubber);
  paintMark(brush, colour, isBold);
}

/** Paints a knot of 13 × 11 pixels. */
export function paintKnot(brush: Brush, rubber: number): void {
  const knot = 'M-2-3.5h4l3 7q-5 1.5-10 0z';
  fill(brush, knot, darken(rubber, 0.15));
  stroke(brush, knot, darken(rubber, 0.15), 1.5);
}

/** A string with a wave running down it; `phase` is 0–1. */
function paintString(brush: Brush, phase: number): void {
  const path = new Path2D();
  for (let along = 0; along <= 1; along += 1 / 32) {
    path.lineTo(4.5 * along * Math.sin((1.1 * along - phase) * TURN), (along - 0.5) * (STRING_LENGTH - 2));
  }
  const fading = brush.createLinearGradient(0, -STRING_LENGTH / 2, 0, STRING_LENGTH / 2);
  stroke(brush, path, blend(fading, css(COLOURS.text, 0.9), css(COLOURS.text, 0.25)), 1.5);
}

/** Paints the knot and the string under a body, for a still picture. `phase` is that of the string's wave. */
export function paintTail(brush: Brush, rubber: number, phase: number): void {
  at(brush, 0, PAINTED_RADIUS + 4 + STRING_LENGTH / 2, 1, () => paintString(brush, phase));
  at(brush, 0, PAINTED_RADIUS + 3, 1, () => paintKnot(brush, rubber));
}

/** Adds one wave of the string, frame by frame. */
export function addStrings(atlas: Atlas): SpriteImage[] {
  return Array.from({ length: STRING_FRAMES }, (_, frame) =>
    atlas.add(12, STRING_LENGTH, (brush) => paintString(brush, frame / STRING_FRAMES)),
  );
}

/** Adds the white ring that marks a balloon that would pop. */
export function addOutline(atlas: Atlas): SpriteImage {
  const side = 2 * PAINTED_RADIUS + 12;
  return atlas.add(side, side, (brush) => stroke(brush, oval(0, 0, PAINTED_RADIUS + 2.5), COLOURS.white, 5));
}

/** Adds a white shred of rubber, to be tinted. */
export function addShred(atlas: Atlas): SpriteImage {
  return atlas.add(15, 11, (brush) => fill(brush, 'M-7 2Q-3-7 7-4Q2-2 4 5Q-1 0-7 2z', COLOURS.white));
}
