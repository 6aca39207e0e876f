import { css } from '../theme/colour';
import { COLOURS, FONT_FAMILY } from '../theme/tokens';
import type { Atlas, SpriteImage, Surface } from './sprite';

const NUMBER_FONT = `600 20px ${FONT_FAMILY}`;

/** The distance from one digit to the next at scale 1, in pixels. */
export const DIGIT_PITCH_PX = 11.5;

const GLYPHS = '0123456789+−';
const PLUS = 10;
const MINUS = 11;

/** How many glyphs a signed number has. */
export function glyphCount(value: number): number {
  return 2 + Math.floor(Math.log10(Math.max(1, Math.abs(value))));
}

/** Signed numbers such as `+800`, as sprites: they belong to the effects, not to the HUD. */
export class NumberSprites {
  private readonly glyphs: SpriteImage[];

  constructor(atlas: Atlas) {
    this.glyphs = Array.from(GLYPHS, (glyph) =>
      atlas.add(15, 20, (brush) => {
        brush.font = NUMBER_FONT;
        brush.textAlign = 'center';
        brush.lineJoin = 'round';
        brush.lineWidth = 3.5;
        brush.strokeStyle = css(COLOURS.night, 0.85);
        brush.strokeText(glyph, 0, 7);
        brush.fillStyle = css(COLOURS.white);
        brush.fillText(glyph, 0, 7);
      }),
    );
  }

  /** Writes a number, centred on a point. */
  write(surface: Surface, value: number, x: number, y: number, scale: number, colour: number): void {
    const count = glyphCount(value);
    let rest = Math.abs(value);
    for (let place = count - 1; place >= 0; place--) {
      const sign = value < 0 ? MINUS : PLUS;
      const glyph = this.glyphs[place === 0 ? sign : rest % 10];
      const offset = (place - (count - 1) / 2) * DIGIT_PITCH_PX * scale;
      if (glyph)
        surface
          .draw(glyph, x + offset, y)
          .scale(scale)
          .tint(colour);
      rest = Math.floor(rest / 10);
    }
  }
}
