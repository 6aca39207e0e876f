import { BALL_RADIUS_PX } from '#shared/games/chain-reaction/rules/field';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import { fill, label, oval, pointer, roundedRect, stroke, type Brush } from '../../../../theme/paint';
import type { Scene } from '../../../../stage/scene';
import { css } from '../../../../theme/colour';
import { COLOURS } from '../../../../theme/tokens';
import type { SpriteImage } from '../../../../stage/sprite';
import { FIELD_COLOURS, GEL_ALPHA } from '../../colours';

const { orange, yellow, green, cyan, violet, pink } = COLOURS;

/** Chain Reaction's pictures, white so that they can be tinted. */
export interface Art {
  ball: SpriteImage;
  /** An explosion at its full size. */
  disc: SpriteImage;
  /** With high contrast, the rim of an explosion. */
  rim: SpriteImage | undefined;
}

/** Adds Chain Reaction's pictures to a scene. */
export function addArt({ atlas, highContrast }: Scene): Art {
  const round = (radius: number, paint: (brush: Brush, shape: Path2D) => void): SpriteImage =>
    atlas.add(2 * radius + 1, 2 * radius + 1, (brush) => paint(brush, oval(0, 0, radius)));
  const solid = (brush: Brush, shape: Path2D): void => fill(brush, shape, COLOURS.white);
  const hollow = (brush: Brush, shape: Path2D): void => {
    brush.clip(shape);
    stroke(brush, shape, COLOURS.white, 6);
  };
  return {
    ball: round(BALL_RADIUS_PX, solid),
    disc: round(EXPLOSION_RADIUS_PX, solid),
    rim: highContrast ? round(EXPLOSION_RADIUS_PX, hollow) : undefined,
  };
}

/** The picture that teaches the game: one click, and a chain whose points grow. */
export function paintLesson(brush: Brush): void {
  const links = [
    { x: -104, y: 6, colour: COLOURS.white, text: '' },
    { x: -52, y: -14, colour: pink, text: '+100' },
    { x: 2, y: 12, colour: yellow, text: '+800' },
    { x: 58, y: -10, colour: cyan, text: '+2700' },
  ];
  const balls = [
    [112, 22, green],
    [150, -34, orange],
    [-156, -40, violet],
    [-46, 48, green],
    [156, 44, pink],
  ] as const;
  fill(brush, roundedRect(-180, -65, 360, 130, 0), FIELD_COLOURS.plain);
  for (const { x, y, colour } of links) fill(brush, oval(x, y, 37), css(colour, GEL_ALPHA));
  for (const { x, y, text } of links) label(brush, text, x, y, 17, COLOURS.night);
  for (const [x, y, colour] of balls) fill(brush, oval(x, y, BALL_RADIUS_PX), colour);
  pointer(brush, -106, 4);
}
