import type { Colour } from '#shared/games/balloon-pop/modes/classic/state';
import type { Scene } from '../../../../stage/scene';
import type { SpriteImage } from '../../../../stage/sprite';
import { at, fill, label, pointer, roundedRect, type Brush } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import {
  addOutline,
  addShred,
  PAINTED_RADIUS,
  paintBody,
  paintKnot,
  paintTail,
  POINTS_COLOURS,
  RUBBER,
} from '../../art/balloon';

/** Classic's pictures. */
export interface Art {
  bodies: Record<Colour, SpriteImage>;
  knots: Record<Colour, SpriteImage>;
  outline: SpriteImage;
  shred: SpriteImage;
  /** A square that stretches into a line. */
  bar: SpriteImage;
}

/** Adds Classic's pictures to a scene. */
export function addArt({ atlas, highContrast }: Scene): Art {
  const side = 2 * PAINTED_RADIUS + 2;
  const body = (colour: Colour): SpriteImage =>
    atlas.add(side, side, (brush) => paintBody(brush, colour, highContrast));
  const knot = (colour: Colour): SpriteImage =>
    atlas.add(13, 11, (brush) => paintKnot(brush, RUBBER[colour]));
  return {
    bodies: { green: body('green'), red: body('red') },
    knots: { green: knot('green'), red: knot('red') },
    outline: addOutline(atlas),
    shred: addShred(atlas),
    bar: atlas.add(8, 8, (brush) => fill(brush, roundedRect(-4, -4, 8, 8, 0), COLOURS.white)),
  };
}

/** The picture that teaches the game: pop this one, and mind those that touch. */
export function paintLesson(brush: Brush, isBold: boolean): void {
  const balloon = (colour: Colour, x: number, y: number, radius: number): void =>
    at(brush, x, y, radius / PAINTED_RADIUS, () => {
      paintTail(brush, RUBBER[colour], x / 100);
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
