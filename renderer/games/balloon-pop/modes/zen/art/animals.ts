// Each balloon is an animal, told from the others by its ears and its face as well as by its colour.
import type { Animal } from '#shared/games/balloon-pop/modes/zen/state';
import { css, darken, lighten } from '../../../../../theme/colour';
import { fill, oval, stroke, type Brush, type Shape } from '../../../../../theme/paint';
import { mirrored } from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';
import { PAINTED_RADIUS, paintBoldRubber, paintRubber } from '../../../art/balloon';

const { ink: INK, white: WHITE } = COLOURS;
const BLUSH = 0xff7f9f;
const BEAK = 0xff8a26;

/** An animal on a body of the painted radius. All but its colour is its right half, which is mirrored. */
interface Costume {
  rubber: number;
  /** Its outside and its inside. */
  ear: () => [Shape, Shape];
  /** Where the eye is. */
  eye: [x: number, y: number];
  paintFace: (brush: Brush) => void;
}

/** What each kind of balloon looks like. */
export const COSTUMES: Record<Animal, Costume> = {
  pig: {
    rubber: 0xff9cc6,
    ear: () => ['M13-35Q24-50 38-43Q42-30 33-20z', 'M22-35Q28-43 34-40Q36-33 32-28z'],
    eye: [15, -6],
    paintFace(brush) {
      fill(brush, 'M-.3 0C17 0 17 20-.3 20z', 0xe8619c);
      fill(brush, oval(5, 10, 2, 3.4), INK);
      stroke(brush, 'M0 27q5 0 8-2.5', INK, 2.2);
    },
  },
  cat: {
    rubber: 0xffa03c,
    ear: () => ['M10-37Q22-50 33-51Q40-36 34-19z', 'M19-36Q25-44 31-45Q34-37 32-28z'],
    eye: [14, -3],
    paintFace(brush) {
      stroke(brush, 'M0-35v11M9-33l-1 7', 0xc25a12, 3.4);
      fill(brush, 'M-.3 5H5L-.3 11z', INK);
      stroke(brush, 'M0 10q1 8 9 5', INK, 2.2);
      stroke(brush, 'M18 9l17-3M18 14l15 3', INK, 1.3);
    },
  },
  chick: {
    rubber: 0xffe04d,
    ear: () => ['M-1-36V-52Q5-50 4-43Q10-50 15-45L7-36z', ''],
    eye: [14, -4],
    paintFace(brush) {
      fill(brush, 'M-.3 1Q7 2 11 8L-.3 20z', BEAK);
      stroke(brush, 'M0 11l9-2.5', darken(BEAK, 0.55), 1.6);
    },
  },
  frog: {
    rubber: 0x74df62,
    ear: () => [oval(19, -33, 14), ''],
    eye: [19, -32],
    paintFace(brush) {
      fill(brush, oval(19, -32, 9.5), WHITE);
      fill(brush, oval(4, -6, 1.4), INK);
      fill(brush, 'M-.3 7Q12 7 20 3Q16 24-.3 24z', INK);
      fill(brush, 'M-.3 16Q7 16 9 21Q4 24-.3 24z', BLUSH);
    },
  },
  mouse: {
    rubber: 0x62e2e6,
    ear: () => [oval(30, -31, 17), oval(31, -32, 11)],
    eye: [12, -3],
    paintFace(brush) {
      fill(brush, oval(0, 9, 4.6), INK);
      fill(brush, 'M.5 18H5V25H.5z', WHITE);
      stroke(brush, 'M0 18q7 0 10-4', INK, 2.2);
    },
  },
  owl: {
    rubber: 0x5c8cff,
    ear: () => ['M12-36Q28-39 38-48Q41-32 33-20z', ''],
    eye: [14, -6],
    paintFace(brush) {
      fill(brush, oval(14, -6, 13), WHITE);
      fill(brush, 'M-.3 3L6 7L-.3 18z', COLOURS.yellow);
      stroke(brush, 'M0 31q3 0 5-4M8 22q5 6 10 0', css(WHITE, 0.8), 2);
    },
  },
  bear: {
    rubber: 0xb884ff,
    ear: () => [oval(27, -31, 12), oval(28, -32, 6.5)],
    eye: [15, -7],
    paintFace(brush) {
      fill(brush, 'M-.3 0C20 0 20 27-.3 27z', 0xf1e4ff);
      fill(brush, oval(0, 8, 6, 4.2), INK);
      stroke(brush, 'M0 10v5q3 5 8 1.5', INK, 2.2);
    },
  },
  rabbit: {
    rubber: 0xf7f0f4,
    ear: () => [oval(16, -46, 9, 19, 0.22), oval(16.5, -47, 4.4, 13, 0.22)],
    eye: [14, -2],
    paintFace(brush) {
      fill(brush, oval(0, 8, 4, 3), BLUSH);
      stroke(brush, 'M0 11v2q2 6 8 2', INK, 2.2);
    },
  },
};

function paintEye(brush: Brush, [x, y]: Costume['eye'], isBlinking: boolean): void {
  if (isBlinking) {
    stroke(brush, `M${x - 5} ${y + 2}q5-7 10 0`, INK, 2.6);
  } else {
    fill(brush, oval(x, y, 4.3, 5.4), INK);
    fill(brush, oval(x - 1, y - 2, 1.6), WHITE);
  }
}

/** Paints an animal's balloon at the painted radius, without its knot. */
export function paintAnimal(brush: Brush, animal: Animal, isBold: boolean, isBlinking = false): void {
  const { rubber, ear, eye, paintFace } = COSTUMES[animal];
  const [outside, inside] = ear();
  // A rim keeps a balloon apart from a sky of its own colour.
  const rim = isBold ? WHITE : darken(rubber, 0.5);
  mirrored(brush, 0, () => stroke(brush, outside, rim, isBold ? 4 : 2));
  fill(brush, oval(0, 0, PAINTED_RADIUS + 1), rim);
  mirrored(brush, 0, () => {
    fill(brush, outside, rubber);
    fill(brush, inside, isBold ? INK : lighten(BLUSH, 0.45));
  });
  (isBold ? paintBoldRubber : paintRubber)(brush, rubber);
  mirrored(brush, 0, () => {
    if (!isBold) fill(brush, oval(25, 11, 6, 4.4), css(BLUSH, 0.5));
    paintFace(brush);
    paintEye(brush, eye, isBlinking);
  });
}
