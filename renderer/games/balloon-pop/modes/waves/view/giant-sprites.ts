import type { Scene } from '../../../../../stage/scene';
import type { SpriteImage } from '../../../../../stage/sprite';
import { at } from '../../../../../theme/paint';
import { paintKnot } from '../../../art/balloon';
import { GIANT_GRID, GIANT_SKINS, paintGiantBody, type Way } from '../art/giant-bodies';
import { FACE_BOX, paintGiantFace, type GiantMood } from '../art/giant-faces';
import { addRound } from './sprites';

/** About the largest radius that each giant has in play, in pixels. */
const PAINTED_RADII_PX: Record<Way, number> = { swells: 116, dodges: 64, armoured: 90, splits: 100 };

/** One giant's pictures. */
export interface GiantArt {
  /** The radius at which they are painted, in pixels. */
  radius: number;
  body: SpriteImage;
  knot: SpriteImage;
  faces: Record<GiantMood, SpriteImage>;
}

/** Adds a giant's pictures to a scene. */
export function addGiant({ atlas, highContrast }: Scene, way: Way): GiantArt {
  const radius = PAINTED_RADII_PX[way];
  const scale = radius / GIANT_GRID;
  const face = (mood: GiantMood): SpriteImage =>
    atlas.add(Math.ceil(FACE_BOX.width * scale), Math.ceil(FACE_BOX.height * scale), (brush) =>
      at(brush, 0, -FACE_BOX.y * scale, scale, () => paintGiantFace(brush, way, mood)),
    );
  return {
    radius,
    body: addRound(atlas, radius, (brush) =>
      at(brush, 0, 0, scale, () => paintGiantBody(brush, way, highContrast)),
    ),
    knot: atlas.add(26, 22, (brush) => at(brush, 0, 0, 2, () => paintKnot(brush, GIANT_SKINS[way]))),
    faces: { calm: face('calm'), smug: face('smug'), hurt: face('hurt'), worried: face('worried') },
  };
}
