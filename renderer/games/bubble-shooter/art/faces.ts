import { RADIUS } from '#shared/games/bubble-shooter/board/board';
import { blend, fill, oval, stroke, type Brush } from '../../../theme/paint';
import { css, darken, lighten } from '../../../theme/colour';
import { mirrored } from '../../../theme/scenery';
import { COLOURS } from '../../../theme/tokens';
import { FEATURE_INK, type Character } from './characters';

/** How a character looks. Its pupils are a sprite of their own, but for a blink and a scream. */
export type Mood = 'calm' | 'blinking' | 'worried' | 'screaming';

/** A hair short of a cell, so that neighbours stay apart. */
export const BODY_RADIUS = RADIUS - 0.5;

/** With high contrast, half of the kinds are white on dark, and half black on light. */
const DARK_GROUNDS: readonly number[] = [COLOURS.red, COLOURS.green, COLOURS.blue, COLOURS.violet];

/** Paints a glossy ball of a 0xRRGGBB colour. */
export function paintBall(brush: Brush, colour: number): void {
  const shades = [lighten(colour, 0.4), colour, colour, darken(colour, 0.4)].map((shade) => css(shade));
  fill(brush, oval(0, 0, BODY_RADIUS), blend(brush.createRadialGradient(-6, -8, 1, -2, -3, 22), ...shades));
  fill(brush, oval(-9, -11.5, 4, 1.8, -0.65), css(COLOURS.white, 0.7));
}

function paintEyes(brush: Brush, { eyes: { apart, y, radius }, colour }: Character, mood: Mood): void {
  const white = oval(apart, y, radius, radius * (mood === 'calm' || mood === 'blinking' ? 1 : 1.12));
  mirrored(brush, 0, () => {
    stroke(brush, white, css(FEATURE_INK, 0.3), 1.2);
    fill(brush, white, mood === 'blinking' ? darken(colour, 0.12) : COLOURS.white);
    if (mood === 'blinking')
      stroke(
        brush,
        `M${apart - radius * 0.8} ${y}q${radius * 0.8} ${radius * 0.7} ${radius * 1.6} 0`,
        FEATURE_INK,
        1.5,
      );
    if (mood === 'screaming') fill(brush, oval(apart, y, radius * 0.25), FEATURE_INK);
    if (mood === 'worried')
      stroke(brush, `M${Math.max(1.5, apart - 3.5)} ${y - radius - 3}l6.5 2.2`, FEATURE_INK, 1.5);
  });
}

function paintMouth(brush: Brush, { mouthY, smile }: Character, mood: Mood): void {
  if (mood === 'screaming') {
    fill(brush, oval(0, mouthY, 5.5, 5.5), FEATURE_INK);
    fill(brush, oval(0, mouthY + 3, 3.2, 2), COLOURS.rose);
  } else if (mood === 'worried') {
    stroke(brush, `M-6 ${mouthY + 1}q2-3 4-1t4 0t4 1`, FEATURE_INK, 1.8);
    fill(brush, 'M14-9q4.5 6.5 0 7t0-7z', lighten(COLOURS.cyan, 0.7));
  } else {
    smile(brush);
  }
}

/** Paints a character in a mood, without its moving pupils. */
export function paintFace(brush: Brush, character: Character, mood: Mood): void {
  character.behind?.(brush);
  paintBall(brush, character.colour);
  character.markings?.(brush);
  paintEyes(brush, character, mood);
  paintMouth(brush, character, mood);
  character.front?.(brush);
}

/** The radius of a character's pupils, in pixels. */
export function pupilRadius({ eyes }: Character): number {
  return eyes.radius * 0.55;
}

/** Paints a character's pupils about the point between its eyes. */
export function paintPupils(brush: Brush, character: Character): void {
  const { apart } = character.eyes;
  const radius = pupilRadius(character);
  for (const x of [-apart, apart]) {
    fill(brush, oval(x, 0, radius), FEATURE_INK);
    fill(brush, oval(x - radius / 3, -radius / 3, radius / 3), COLOURS.white);
  }
}

/** Paints the bold symbol that stands for a character with high contrast. */
export function paintSymbol(brush: Brush, { colour, symbol }: Character): void {
  const isDark = DARK_GROUNDS.includes(colour);
  fill(brush, oval(0, 0, BODY_RADIUS), COLOURS.white);
  fill(brush, oval(0, 0, BODY_RADIUS - 1.5), isDark ? darken(colour, 0.35) : lighten(colour, 0.15));
  symbol(brush, isDark ? COLOURS.white : COLOURS.black);
}
