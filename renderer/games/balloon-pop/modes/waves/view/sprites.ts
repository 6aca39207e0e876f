import type { Scene } from '../../../../../stage/scene';
import type { Atlas, Sprite, SpriteImage, Surface } from '../../../../../stage/sprite';
import { at, fill, oval, star, type Painter } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { addShred, PAINTED_RADIUS, paintKnot } from '../../../art/balloon';
import { paintBalloon, paintSpent, RUBBER_OF, type SmallKind } from '../art/balloons';
import { paintBrokenHeart, paintEscape, paintHalo, paintMiss, paintWarning } from '../art/signs';
import { paintFuse } from '../art/specials';

/** Most balloons are about this small. Shrinking the full picture so far would leave its edges ragged. */
const SMALL_RADIUS_PX = 26;

/** The radii at which a halo is painted: for small balloons, large ones and giants. */
const HALO_RADII_PX = [32, 46, 100];

/** One round picture at several radii, the smallest first. */
export type Sizes = readonly SpriteImage[];

/** The pictures of Waves, but for the giants and the frost. */
export interface Art {
  /** A nested balloon's has two inside it. */
  bodies: Record<SmallKind, Sizes>;
  /** A nested balloon with one inside it. */
  lastNested: Sizes;
  spent: Record<SmallKind, Sizes>;
  knots: Record<SmallKind, SpriteImage>;
  halos: Record<'safe' | 'unsafe', Sizes>;
  fuse: SpriteImage;
  /** One dot of a bomb's reach. */
  reach: SpriteImage;
  warning: SpriteImage;
  brokenHeart: SpriteImage;
  escape: SpriteImage;
  miss: SpriteImage;
  shred: SpriteImage;
  shard: SpriteImage;
  flame: SpriteImage;
}

function byKind<Value>(of: (kind: SmallKind) => Value): Record<SmallKind, Value> {
  return {
    green: of('green'),
    red: of('red'),
    gold: of('gold'),
    ice: of('ice'),
    bomb: of('bomb'),
    nested: of('nested'),
  };
}

/** Adds a round picture, with a pixel to spare on each side. */
export function addRound(atlas: Atlas, radius: number, paint: Painter): SpriteImage {
  return atlas.add(2 * radius + 2, 2 * radius + 2, paint);
}

/** Draws a round picture at exactly a radius, from the size that suits it best. */
export function drawRound(
  surface: Surface,
  sizes: Sizes,
  x: number,
  y: number,
  radius: number,
): Sprite | undefined {
  const image = sizes.find(({ width }) => width / 2 + 2 >= radius) ?? sizes.at(-1);
  return image && surface.draw(image, x, y).scale(radius / (image.width / 2 - 1));
}

/** Adds the {@link Art} to a scene. */
export function addArt({ atlas, highContrast }: Scene): Art {
  const sizes = (paint: Painter): Sizes =>
    [SMALL_RADIUS_PX, PAINTED_RADIUS].map((radius) =>
      addRound(atlas, radius, (brush) => at(brush, 0, 0, radius / PAINTED_RADIUS, paint)),
    );
  const halos = (hasRed: boolean): Sizes =>
    HALO_RADII_PX.map((radius) =>
      addRound(atlas, radius, (brush) => paintHalo(brush, radius, hasRed, highContrast)),
    );
  return {
    bodies: byKind((kind) => sizes((brush) => paintBalloon(brush, kind, highContrast))),
    lastNested: sizes((brush) => paintBalloon(brush, 'nested', highContrast, 1)),
    spent: byKind((kind) => sizes((brush) => paintSpent(brush, kind, highContrast))),
    knots: byKind((kind) => atlas.add(13, 11, (brush) => paintKnot(brush, RUBBER_OF[kind]))),
    halos: { safe: halos(false), unsafe: halos(true) },
    fuse: atlas.add(26, 26, paintFuse),
    reach: atlas.add(8, 8, (brush) => {
      fill(brush, oval(0, 0, 3.4), COLOURS.night);
      fill(brush, oval(0, 0, 2.2), COLOURS.yellow);
    }),
    warning: atlas.add(32, 30, paintWarning),
    brokenHeart: atlas.add(48, 48, paintBrokenHeart),
    escape: atlas.add(36, 32, paintEscape),
    miss: atlas.add(24, 24, paintMiss),
    shred: addShred(atlas),
    shard: atlas.add(18, 9, (brush) => fill(brush, 'M-8 0l6-4L8 0-2 4z', COLOURS.white)),
    flame: atlas.add(26, 26, (brush) => fill(brush, star(7, 12.5, 8), COLOURS.white)),
  };
}
