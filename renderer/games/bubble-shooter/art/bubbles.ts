import { isKind, type Bubble } from '#shared/games/bubble-shooter/board/grid';
import { at, blend, fill, oval, star, stroke, type Brush, type Painter } from '../../../theme/paint';
import { css } from '../../../theme/colour';
import { CANDY, COLOURS } from '../../../theme/tokens';
import { paintCaptive } from './captive';
import { CHARACTERS, FEATURE_INK } from './characters';
import { BODY_RADIUS, paintBall, paintFace, paintPupils, paintSymbol } from './faces';
import type { PlainMessageId } from '#shared/text/messages';

/** The side of a bubble's picture, in pixels: ears and horns reach a little past its cell. */
export const PICTURE_SIDE = 40;

function paintWild(brush: Brush): void {
  const colours = [...CANDY, COLOURS.pink].map((colour) => css(colour));
  fill(brush, oval(0, 0, BODY_RADIUS), blend(brush.createConicGradient(0, 0, 0), ...colours));
  stroke(brush, oval(0, 0, BODY_RADIUS - 1), COLOURS.white, 2);
  stroke(brush, star(4, 13, 4.4), FEATURE_INK, 3);
  fill(brush, star(4, 13, 4.4), COLOURS.white);
}

function paintBomb(brush: Brush): void {
  at(brush, -0.5, 1.5, 0.9, () => {
    paintBall(brush, 0x2b2b44);
    stroke(brush, oval(0, 0, BODY_RADIUS - 0.5), COLOURS.muted, 1.6);
    fill(brush, star(8, 10, 5.2), COLOURS.red);
    fill(brush, star(8, 5.5, 3), COLOURS.yellow);
  });
  stroke(brush, 'M8.5-10.5l2-2.5', COLOURS.muted, 6);
  at(brush, 14, -15, 1, () => fill(brush, star(5, 5, 2.2), COLOURS.yellow));
}

function paintStone(brush: Brush): void {
  const outline = 'M0-17.5L15.5-9.5 16.5 8.5 1 17.5-15.5 9.5-16.5-8z';
  stroke(brush, outline, 0x8b8fa6, 2);
  fill(brush, outline, 0x747890);
  fill(brush, 'M0-17.5L15.5-9.5 8-4-3-9-9-3-16.5-8z', 0xa6aabf);
  fill(brush, 'M16.5 8.5L1 17.5-15.5 9.5-7 6 2 10 9 4z', 0x4e5169);
  stroke(brush, 'M-3-9l3 6-3 4 5 9M0-3l6 2', 0x34364c, 1.4);
}

/** The special cells: their names, the colour of their dust, and their pictures. */
const SPECIALS = {
  wild: { name: 'bubble-shooter.bubble.wild', colour: COLOURS.white, paint: paintWild },
  bomb: { name: 'bubble-shooter.bubble.bomb', colour: COLOURS.orange, paint: paintBomb },
  stone: { name: 'bubble-shooter.bubble.stone', colour: COLOURS.muted, paint: paintStone },
  captive: { name: 'bubble-shooter.bubble.captive', colour: COLOURS.yellow, paint: paintCaptive },
  // It fills seven cells, and is drawn over them as one.
  boss: { name: 'bubble-shooter.bubble.boss', colour: COLOURS.white, paint: () => undefined },
} satisfies Record<string, { name: PlainMessageId; colour: number; paint: Painter }>;

/** A bubble's name and its 0xRRGGBB colour. */
export function lookOf(bubble: Bubble): { name: PlainMessageId; colour: number } {
  return isKind(bubble) ? CHARACTERS[bubble] : SPECIALS[bubble];
}

/** Paints any bubble, whole and at rest. */
export function paintBubble(brush: Brush, bubble: Bubble, isBold: boolean): void {
  if (!isKind(bubble)) {
    SPECIALS[bubble].paint(brush);
  } else if (isBold) {
    paintSymbol(brush, CHARACTERS[bubble]);
  } else {
    const character = CHARACTERS[bubble];
    paintFace(brush, character, 'calm');
    at(brush, 0, character.eyes.y, 1, () => paintPupils(brush, character));
  }
}
