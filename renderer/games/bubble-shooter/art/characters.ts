import type { Kind } from '#shared/games/bubble-shooter/board/grid';
import { fill, oval, roundedRect, stroke, type Brush, type Painter } from '../../../theme/paint';
import { css, darken, lighten } from '../../../theme/colour';
import { mirrored } from '../../../theme/scenery';
import { COLOURS } from '../../../theme/tokens';
import type { PlainMessageId } from '#shared/text/messages';

/** The colour of pupils, brows and mouths. */
export const FEATURE_INK = 0x1a1040;

/** One of the eight. Its shapes tell it from the others without its colour. Lengths are pixels from its centre. */
export interface Character {
  name: PlainMessageId;
  colour: number;
  /** How far each eye is from the middle, 0 for a single one; their height; their radius. */
  eyes: { apart: number; y: number; radius: number };
  /** The height of its open mouth. */
  mouthY: number;
  /** What sticks out from behind its body. */
  behind?: Painter;
  /** What lies on its body, under the eyes. */
  markings?: Painter;
  /** Its mouth when it is at ease. */
  smile: Painter;
  /** What lies over its face in every mood. */
  front?: Painter;
  /** What stands for it with high contrast. */
  symbol: (brush: Brush, ink: number) => void;
}

const { red, orange, yellow, green, cyan, blue, violet, white, pink, black } = COLOURS;
const EYES = { apart: 6.2, y: -2.5, radius: 4.4 };

const imp: Character = {
  name: 'bubble-shooter.bubble.imp',
  colour: red,
  eyes: EYES,
  mouthY: 9,
  behind: (brush) => mirrored(brush, 0, () => fill(brush, 'M6-15Q13-15 15.5-19.5Q19-12 13-8z', 0xfff1d6)),
  smile(brush) {
    fill(brush, 'M-8 5.5Q0 8 8 5.5Q7 13.5 0 13.5T-8 5.5z', FEATURE_INK);
    mirrored(brush, 0, () => fill(brush, 'M2 6.7l4-.6-1.7 4.2z', white));
    mirrored(brush, 0, () => stroke(brush, 'M2-5.5l9-3.5', FEATURE_INK, 2.8));
  },
  symbol: (brush, ink) => stroke(brush, 'M-8.5-8.5l17 17M8.5-8.5l-17 17', ink, 6),
};

const cat: Character = {
  name: 'bubble-shooter.bubble.cat',
  colour: orange,
  eyes: { ...EYES, y: -1.5 },
  mouthY: 10,
  behind(brush) {
    mirrored(brush, 0, () => {
      fill(brush, 'M3-15L16-19.5Q18.5-12 16-5z', darken(orange, 0.12));
      fill(brush, 'M9-14l5.5-2.5Q15.5-13 14.5-9z', lighten(pink, 0.5));
    });
  },
  markings(brush) {
    stroke(brush, 'M0-16v6.5M-4.5-15l1 4.5M4.5-15l-1 4.5', 0x5e1f08, 2.8);
    mirrored(brush, 0, () => stroke(brush, 'M9 5.5l9-1.5M9 8.5l8 2.5', FEATURE_INK, 1.4));
    fill(brush, 'M-2.4 3.6h4.8L0 6.4z', FEATURE_INK);
  },
  smile: (brush) => mirrored(brush, 0, () => stroke(brush, 'M0 6q.5 4.5 5 2.5', FEATURE_INK, 1.4)),
  symbol: (brush, ink) => fill(brush, 'M0-14L13 9h-26z', ink),
};

const chick: Character = {
  name: 'bubble-shooter.bubble.chick',
  colour: yellow,
  eyes: { apart: 7.5, y: -3, radius: 3.8 },
  mouthY: 9.5,
  behind: (brush) => stroke(brush, 'M0-15v-3.5M-1-15l-4-3M1-15l4-3', darken(yellow, 0.12), 2.8),
  markings: (brush) => mirrored(brush, 0, () => fill(brush, oval(11.5, 4.5, 3, 2.2), css(orange, 0.75))),
  smile: (brush) => fill(brush, 'M-4.5 5h9L0 11.5z', 0xa83a08),
  front: (brush) => fill(brush, 'M-6.5 4Q0-3 6.5 4L0 7.5z', 0xf06a10),
  symbol: (brush, ink) => stroke(brush, 'M-9-6.5h18M-9 6.5h18', ink, 6.5),
};

const frog: Character = {
  name: 'bubble-shooter.bubble.frog',
  colour: green,
  eyes: { apart: 8.5, y: -11, radius: 5.2 },
  mouthY: 6,
  markings(brush) {
    mirrored(brush, 0, () => {
      fill(brush, oval(8.5, -11.5, 7.8), darken(green, 0.18));
      fill(brush, oval(2.3, -1.5, 0.9), FEATURE_INK);
    });
    fill(brush, oval(0, 12.5, 9, 4.3), css(lighten(green, 0.65), 0.8));
  },
  smile: (brush) => stroke(brush, 'M-12.5 2Q0 12 12.5 2', FEATURE_INK, 2.3),
  symbol: (brush, ink) => stroke(brush, roundedRect(-8, -8, 16, 16, 0), ink, 4.5),
};

const scholar: Character = {
  name: 'bubble-shooter.bubble.scholar',
  colour: cyan,
  eyes: { apart: 7.2, y: -2, radius: 5 },
  mouthY: 10.5,
  smile(brush) {
    stroke(brush, 'M-5 8.5q5 3 10 0', FEATURE_INK, 1.6);
    fill(brush, roundedRect(-2.4, 10.5, 4.8, 3.4, 0.8), white);
  },
  front: (brush) =>
    mirrored(brush, 0, () => {
      stroke(brush, roundedRect(1.4, -7.5, 12, 11, 3.2), FEATURE_INK, 2.4);
      stroke(brush, 'M0-3.5h1M14-4l3-1', FEATURE_INK, 2);
    }),
  symbol: (brush, ink) => stroke(brush, oval(0, 0, 10), ink, 5.5),
};

const captain: Character = {
  name: 'bubble-shooter.bubble.captain',
  colour: blue,
  eyes: { apart: 5.6, y: -5, radius: 3.9 },
  mouthY: 12,
  smile: (brush) => stroke(brush, 'M-2.5 12q2.5 1.6 5 0', FEATURE_INK, 1.5),
  front(brush) {
    mirrored(brush, 0, () => fill(brush, 'M0 3Q4 0 8.5 3.5T15.5 2Q15 10 8 10T0 6.5z', white));
    fill(brush, oval(0, 2, 2.8, 2.3), darken(blue, 0.45));
  },
  symbol: (brush, ink) => stroke(brush, 'M0-8h.01M-7.5 5h.01M7.5 5h.01', ink, 11),
};

const cyclops: Character = {
  name: 'bubble-shooter.bubble.cyclops',
  colour: violet,
  eyes: { apart: 0, y: -3.5, radius: 8.6 },
  mouthY: 11.5,
  behind: (brush) => fill(brush, oval(0, -17, 3), lighten(violet, 0.55)),
  smile: (brush) => stroke(brush, 'M-6 9.5q6 5 12 0', FEATURE_INK, 2),
  symbol: (brush, ink) => fill(brush, 'M0-14.5L11 0 0 14.5-11 0z', ink),
};

const panda: Character = {
  name: 'bubble-shooter.bubble.panda',
  colour: 0xf2f1ff,
  eyes: { apart: 7, y: -1.5, radius: 3.1 },
  mouthY: 11,
  behind: (brush) =>
    mirrored(brush, 0, () => {
      fill(brush, oval(12.5, -13, 6), 0x9a9cc8);
      fill(brush, oval(12.5, -13, 5), FEATURE_INK);
    }),
  markings(brush) {
    mirrored(brush, 0, () => fill(brush, oval(7.4, -1, 5.3, 6.8, -0.5), FEATURE_INK));
    fill(brush, oval(0, 5.8, 2.8, 1.9), black);
  },
  smile: (brush) => stroke(brush, 'M-3.5 10q3.5 2.5 7 0', FEATURE_INK, 1.4),
  symbol: (brush, ink) => stroke(brush, 'M0-9v18', ink, 9),
};

/** The character of each kind. */
export const CHARACTERS: Record<Kind, Character> = [imp, cat, chick, frog, scholar, captain, cyclops, panda];
