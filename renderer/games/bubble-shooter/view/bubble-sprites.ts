import type { Point } from '#shared/engine/geometry';
import { isKind, KINDS, type Bubble } from '#shared/games/bubble-shooter/board/grid';
import type { Scene } from '../../../stage/scene';
import { paintBubble, PICTURE_SIDE } from '../art/bubbles';
import { CHARACTERS } from '../art/characters';
import { paintFace, paintPupils, pupilRadius, type Mood } from '../art/faces';
import type { SpriteImage } from '../../../stage/sprite';

const BLINK_SECONDS = 0.14;

interface BubbleImages {
  faces: Record<Mood, SpriteImage>;
  /** Absent from special cells and from bold symbols. */
  pupils?: { image: SpriteImage; y: number; reach: number };
}

/** The mood of a bubble at ease. Each `identity` blinks to its own rhythm. */
export function idleMood(identity: number, time: number): Mood {
  const own = (identity * 0.618034) % 1;
  return (time + 1 + 40 * own) % (3 + 3 * own) < BLINK_SECONDS ? 'blinking' : 'calm';
}

/** Draws bubbles: the characters with their moods and eyes, and the special cells. */
export class BubbleSprites {
  /** The place at which the characters look. */
  readonly gaze: Point = { x: 0, y: 0 };
  private readonly images = new Map<Bubble, BubbleImages>();

  constructor(private readonly scene: Scene) {
    for (const bubble of [...KINDS, 'wild', 'bomb', 'stone', 'captive'] as const)
      this.images.set(bubble, this.addImages(bubble));
  }

  /** Draws a bubble; `turn`, in radians, is for one that falls. */
  draw(bubble: Bubble, x: number, y: number, mood: Mood, scale = 1, turn = 0): void {
    const { sprites } = this.scene;
    const images = this.images.get(bubble);
    if (!images) return;
    const face = sprites.draw(images.faces[mood], x, y).scale(scale).snap();
    if (turn !== 0) face.turn(turn).rough();
    const { pupils } = images;
    if (!pupils || mood === 'blinking' || mood === 'screaming') return;
    const dx = this.gaze.x - x;
    const dy = this.gaze.y - y;
    const share = (pupils.reach * scale) / Math.max(8, Math.sqrt(dx * dx + dy * dy));
    sprites
      .draw(pupils.image, x + dx * share, y + pupils.y * scale + dy * share)
      .scale(scale)
      .snap();
  }

  private addImages(bubble: Bubble): BubbleImages {
    const { atlas, highContrast } = this.scene;
    if (!isKind(bubble) || highContrast) {
      const still = atlas.add(PICTURE_SIDE, PICTURE_SIDE, (brush) =>
        paintBubble(brush, bubble, highContrast),
      );
      return { faces: { calm: still, blinking: still, worried: still, screaming: still } };
    }
    const character = CHARACTERS[bubble];
    const { apart, y, radius } = character.eyes;
    const face = (mood: Mood): SpriteImage =>
      atlas.add(PICTURE_SIDE, PICTURE_SIDE, (brush) => paintFace(brush, character, mood));
    const height = 2 * pupilRadius(character) + 1;
    return {
      faces: {
        calm: face('calm'),
        blinking: face('blinking'),
        worried: face('worried'),
        screaming: face('screaming'),
      },
      pupils: {
        image: atlas.add(2 * apart + height, height, (brush) => paintPupils(brush, character)),
        y,
        reach: radius - pupilRadius(character),
      },
    };
  }
}
