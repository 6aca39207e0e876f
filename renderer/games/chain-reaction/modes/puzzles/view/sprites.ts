import { BIG_RADIUS_PX, ROCKET, type BallKind } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import { EXPLOSION_RADIUS_PX } from '#shared/games/chain-reaction/rules/explosions';
import type { Scene } from '../../../../../stage/scene';
import type { SpriteImage } from '../../../../../stage/sprite';
import { at, fill, label, oval, stroke, type Painter } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { MARKS, paintBall, paintCracked } from '../art/pieces';

const { white } = COLOURS;

/** The radius of the mark of a click, and of the hint's circle. */
export const CIRCLE_RADIUS_PX = { mark: 13, hint: 26 };

/** A mark in an explosion is this much larger than on its ball. */
const MARK_SCALE = 1.5;

/** The pictures of Puzzles. Those that are white are tinted. */
export interface Art {
  balls: Record<BallKind, SpriteImage>;
  cracked: SpriteImage;
  /** An explosion at its full size, by its radius. With high contrast it has a rim. */
  discs: ReadonlyMap<number, SpriteImage>;
  /** What stands in the explosion of a kind. */
  marks: Partial<Record<BallKind | 'click', SpriteImage>>;
  /** The marks of a first, a second and a third click. */
  clicks: SpriteImage[];
  hint: SpriteImage;
  shard: SpriteImage;
}

/** Adds the pictures of Puzzles to a scene. */
export function addArt({ atlas, highContrast }: Scene): Art {
  const round = (radius: number, paint: Painter): SpriteImage =>
    atlas.add(2 * radius + 2, 2 * radius + 2, paint);
  const ball = (kind: BallKind, radius = 13): SpriteImage => round(radius, (brush) => paintBall(brush, kind));
  const mark = (kind: keyof typeof MARKS): SpriteImage =>
    round(15, (brush) => at(brush, 0, 0, MARK_SCALE, () => MARKS[kind](brush, white)));
  const disc = (radius: number): SpriteImage =>
    round(radius, (brush) => {
      fill(brush, oval(0, 0, radius), highContrast ? 0x909090 : white);
      if (highContrast) stroke(brush, oval(0, 0, radius - 2), white, 4);
    });
  const click = (number: number): SpriteImage =>
    round(CIRCLE_RADIUS_PX.mark + 1, (brush) => {
      stroke(brush, oval(0, 0, CIRCLE_RADIUS_PX.mark), white, 2);
      label(brush, String(number), 0, 1, 16, white);
    });
  return {
    balls: {
      plain: ball('plain', 9),
      gold: ball('gold'),
      big: ball('big'),
      slow: ball('slow'),
      rocket: ball('rocket', 16),
      magnet: ball('magnet'),
      glass: ball('glass'),
      armour: ball('armour', 16),
    },
    cracked: round(16, paintCracked),
    discs: new Map(
      [EXPLOSION_RADIUS_PX, BIG_RADIUS_PX, ROCKET.radius].map((radius) => [radius, disc(radius)]),
    ),
    marks: {
      gold: mark('gold'),
      big: mark('big'),
      slow: mark('slow'),
      magnet: mark('magnet'),
      armour: mark('armour'),
    },
    clicks: [1, 2, 3].map(click),
    hint: round(CIRCLE_RADIUS_PX.hint + 2, (brush) =>
      stroke(brush, oval(0, 0, CIRCLE_RADIUS_PX.hint), white, 4),
    ),
    shard: atlas.add(14, 10, (brush) => fill(brush, 'M-6 4L-3-4L6 1z', white)),
  };
}
