// The giants' faces, on the grid of their bodies.
import { darken } from '../../../../../theme/colour';
import { fill, oval, stroke, type Brush, type Painter } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { GIANT_SKINS, type Way } from './giant-bodies';

/** `smug` while a red shields it, `hurt` just after a hit, and `worried` when few hits are left. */
export type GiantMood = 'calm' | 'smug' | 'hurt' | 'worried';

/** The box that holds every face, and how far its middle lies below the body's. */
export const FACE_BOX = { width: 124, height: 116, y: 10 };

const { ink, white } = COLOURS;
const EYE = { x: 30, y: -8 };
const TONGUE = 0xff6f91;

/** The right eyebrow of each mood, about its eye. The left one mirrors it. */
const BROWS: Record<GiantMood, string> = {
  calm: 'M-11-25q12-7 24 1',
  smug: 'M-15-14l29-11',
  hurt: 'M-13-27q12 0 25 10',
  worried: 'M-13-29q10 7 26 8',
};

/** Each giant's eyebrows, and its mouth at rest. */
const FEATURES: Record<Way, { brow: number; browWidth: number; paintMouth: Painter }> = {
  swells: {
    brow: 0x6d2f96,
    browWidth: 5,
    paintMouth(brush) {
      fill(brush, oval(0, 34, 14, 15), 0xd9559f);
      fill(brush, oval(0, 34, 7.5, 8.5), ink);
    },
  },
  dodges: {
    brow: 0xb4501a,
    browWidth: 7,
    paintMouth(brush) {
      fill(brush, 'M-24 32h48a24 24 0 0 1-48 0z', ink);
      fill(brush, 'M-18 34h36l-3 10h-30z', white);
    },
  },
  armoured: {
    brow: ink,
    browWidth: 9,
    paintMouth(brush) {
      const jaw = 'M-32 32q32-10 64 0v20q-32-6-64 0z';
      fill(brush, jaw, white);
      stroke(brush, `${jaw}M-16 29v20M0 28v20M16 29v20`, ink, 4);
    },
  },
  splits: {
    brow: 0x8b86b8,
    browWidth: 9,
    paintMouth: (brush) => stroke(brush, 'M-16 45q16 13 32 0', ink, 5),
  },
};

const MOUTHS: Record<Exclude<GiantMood, 'calm'>, Painter> = {
  smug(brush) {
    const tongue = 'M-3 44v9a11 11 0 0 0 22 0V40';
    fill(brush, tongue, TONGUE);
    stroke(brush, `${tongue}M8 46v8`, ink, 3);
    stroke(brush, 'M-26 39q30 14 56-8', ink, 5.5);
  },
  hurt(brush) {
    fill(brush, oval(0, 44, 20, 19), ink);
    fill(brush, oval(0, 53, 11, 7), TONGUE);
  },
  worried: (brush) => stroke(brush, 'M-24 47q6-10 12 0t12 0 12 0 12 0', ink, 5),
};

const MOUSTACHE = 'M0 19c14-10 24 8 44-2-4 20-30 22-44 10-14 12-40 10-44-10 20 10 30-8 44 2z';

/** An eye about the origin. `side` is −1 for the left one. */
function paintEye(brush: Brush, way: Way, mood: GiantMood, side: number): void {
  if (mood === 'hurt') {
    stroke(brush, 'M12-10L-11 1l23 10', ink, 6);
    return;
  }
  const ball = oval(0, 0, 15, 17);
  const pupil = { x: mood === 'smug' ? 5 * side : -2, y: mood === 'smug' ? 5 : 2 };
  fill(brush, ball, white);
  fill(brush, oval(pupil.x, pupil.y, mood === 'worried' ? 5 : 8.5), ink);
  if (mood === 'calm') fill(brush, oval(pupil.x - 3 * side, -1.5, 2.8), white);
  const isDrowsy = mood === 'calm' && (way === 'splits' || way === 'armoured');
  if (mood === 'smug' || isDrowsy) {
    const lid = isDrowsy ? 'M-14-5a15 17 0 0 1 28 0z' : 'M-15 1a15 18 0 0 1 30 0z';
    fill(brush, lid, darken(GIANT_SKINS[way], 0.25));
    stroke(brush, lid, ink, 3);
  }
  stroke(brush, ball, ink, 3);
}

/** Paints a giant's face about the middle of its body. */
export function paintGiantFace(brush: Brush, way: Way, mood: GiantMood): void {
  const { brow, browWidth, paintMouth } = FEATURES[way];
  for (const side of [-1, 1]) {
    brush.save();
    brush.translate(side * EYE.x, EYE.y);
    brush.scale(side, 1);
    paintEye(brush, way, mood, side);
    stroke(brush, BROWS[mood], brow, browWidth);
    brush.restore();
  }
  (mood === 'calm' ? paintMouth : MOUTHS[mood])(brush);
  if (way === 'dodges' || way === 'splits') {
    fill(brush, MOUSTACHE, way === 'dodges' ? 0xd96a24 : white);
    stroke(brush, MOUSTACHE, darken(brow, 0.3), 2.5);
    fill(brush, oval(0, 13, 10, 8), way === 'dodges' ? 0xff9273 : 0xf2c879);
  }
  if (mood === 'worried') fill(brush, 'M54-18q-12 20 0 21 12-1 0-21z', COLOURS.blue);
}
