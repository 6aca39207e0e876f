import { MAX_RADIUS_PX } from '#shared/games/balloon-pop/modes/classic/rules';
import type { Colour } from '#shared/games/balloon-pop/modes/classic/state';
import {
  at,
  blend,
  fill,
  label,
  oval,
  pointer,
  roundedRect,
  star,
  stroke,
  TURN,
  type Brush,
} from '../../../../theme/paint';
import type { Scene } from '../../../../stage/scene';
import { css, darken, lighten } from '../../../../theme/colour';
import { COLOURS } from '../../../../theme/tokens';
import type { SpriteImage } from '../../../../stage/sprite';

/** Green is far the brighter, so that the two differ in greyscale too. */
export const RUBBER: Record<Colour, number> = { green: 0x5cf58a, red: 0xd4183a };

/** The colour of each balloon's points, light enough to read on black. */
export const POINTS_COLOURS: Record<Colour, number> = { green: COLOURS.mint, red: COLOURS.rose };

const RADIUS = MAX_RADIUS_PX;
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

function paintBody(brush: Brush, colour: Colour, isBold: boolean): void {
  const rubber = RUBBER[colour];
  if (isBold) {
    fill(brush, oval(0, 0, RADIUS), COLOURS.white);
    fill(brush, oval(0, 0, RADIUS - 3), colour === 'red' ? darken(rubber, 0.3) : lighten(rubber, 0.4));
  } else {
    const shades = [lighten(rubber, 0.38), rubber, rubber, darken(rubber, 0.38)].map((shade) => css(shade));
    fill(brush, oval(0, 0, RADIUS), blend(brush.createRadialGradient(-13, -16, 2, -5, -7, 50), ...shades));
    const bounce = blend(
      brush.createLinearGradient(4, 8, 26, 34),
      css(rubber, 0),
      css(lighten(rubber, 0.55), 0.8),
    );
    stroke(brush, oval(0, 0, RADIUS - 2), bounce, 2.5);
    fill(brush, oval(-18, -23, 11, 5.5, -0.68), css(COLOURS.white, 0.85));
    fill(brush, oval(-30, -8, 2.6), css(COLOURS.white, 0.7));
  }
  paintMark(brush, colour, isBold);
}

function paintKnot(brush: Brush, colour: Colour): void {
  const knot = 'M-2-3.5h4l3 7q-5 1.5-10 0z';
  fill(brush, knot, darken(RUBBER[colour], 0.15));
  stroke(brush, knot, darken(RUBBER[colour], 0.15), 1.5);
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

/** Balloon Pop's pictures. Bodies and the outline are painted for the largest balloon. */
export interface Art {
  bodies: Record<Colour, SpriteImage>;
  knots: Record<Colour, SpriteImage>;
  /** One wave of the string, frame by frame. */
  strings: SpriteImage[];
  outline: SpriteImage;
  shred: SpriteImage;
  /** A square that stretches into a line. */
  bar: SpriteImage;
}

/** Adds Balloon Pop's pictures to a scene. */
export function addArt({ atlas, highContrast }: Scene): Art {
  const side = 2 * RADIUS + 2;
  const body = (colour: Colour): SpriteImage =>
    atlas.add(side, side, (brush) => paintBody(brush, colour, highContrast));
  const knot = (colour: Colour): SpriteImage => atlas.add(13, 11, (brush) => paintKnot(brush, colour));
  return {
    bodies: { green: body('green'), red: body('red') },
    knots: { green: knot('green'), red: knot('red') },
    strings: Array.from({ length: STRING_FRAMES }, (_, frame) =>
      atlas.add(12, STRING_LENGTH, (brush) => paintString(brush, frame / STRING_FRAMES)),
    ),
    outline: atlas.add(side + 10, side + 10, (brush) =>
      stroke(brush, oval(0, 0, RADIUS + 2.5), COLOURS.white, 5),
    ),
    shred: atlas.add(15, 11, (brush) => fill(brush, 'M-7 2Q-3-7 7-4Q2-2 4 5Q-1 0-7 2z', COLOURS.white)),
    bar: atlas.add(8, 8, (brush) => fill(brush, roundedRect(-4, -4, 8, 8, 0), COLOURS.white)),
  };
}

/** The picture that teaches the game: pop this one, and mind those that touch. */
export function paintLesson(brush: Brush, isBold: boolean): void {
  const balloon = (colour: Colour, x: number, y: number, radius: number): void =>
    at(brush, x, y, radius / RADIUS, () => {
      at(brush, 0, RADIUS + 4 + STRING_LENGTH / 2, 1, () => paintString(brush, x / 100));
      at(brush, 0, RADIUS + 3, 1, () => paintKnot(brush, colour));
      paintBody(brush, colour, isBold);
    });
  fill(brush, roundedRect(-180, -65, 360, 130, 0), COLOURS.black);
  balloon('green', -132, -14, 33);
  pointer(brush, -116, -4);
  label(brush, '+10', -68, -30, 24, POINTS_COLOURS.green);
  balloon('green', 14, 4, 24);
  balloon('red', 66, -16, 33);
  label(brush, '−50', 132, -30, 24, POINTS_COLOURS.red);
}
