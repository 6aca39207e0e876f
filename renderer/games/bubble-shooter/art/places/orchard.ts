import { darken, mix } from '../../../../theme/colour';
import { at, fill, oval, stroke, type Brush, type Painter } from '../../../../theme/paint';
import {
  box,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shadow,
  shine,
  turned,
} from '../../../../theme/scenery';
import { stagger, sway, swing, travel } from './motions';
import type { LifePicture, Mover, Place } from './place';
import {
  BARK,
  paintBushes,
  paintClouds,
  paintGrass,
  paintHills,
  paintStreaks,
  paintSun,
} from './props/nature';

const APPLE = 0xe5382f;
const PEAR = 0xffd53d;

const LEAF: LifePicture = {
  width: 18,
  height: 10,
  paint: (brush) => {
    fill(brush, 'M-7 0Q0-9 9 0Q0 9-7 0z', 0xe2571e);
    stroke(brush, 'M-8 0H5', 0x8f3a14, 1);
  },
};

const SWING: LifePicture = {
  width: 38,
  height: 130,
  paint: (brush) => {
    stroke(brush, 'M-10-64L-14 60M10-64L14 60', 0x6b4423, 1.8);
    box(brush, -19, 57, 38, 7, 0xd8452f, 3);
  },
};

function paintApple(brush: Brush): void {
  fill(brush, 'M0-5C8-10 11 4 3 8H-3C-11 4-8-10 0-5z', APPLE);
  fill(brush, 'M-.7-4l1-6q4-4 8-2q-2 4-7 3l-.3 5z', 0x2f5d22);
  fill(brush, oval(-3.5, -1.5, 1.3, 2.3, 0.4), shine(0.55));
}

function paintPear(brush: Brush): void {
  fill(brush, 'M0-9q3 0 4 6c7 7 1 12-4 12s-11-5-4-12q1-6 4-6z', PEAR);
  fill(brush, 'M4-3c7 7 1 12-4 12q6-4 4-12z', shadow(0.15));
  stroke(brush, 'M0-9l1-4', BARK, 1.4);
}

/** A near tree that stands on the origin, with a bough to the left. */
function paintFruitTree(brush: Brush, leaves: number, paintFruit: Painter): void {
  fill(brush, oval(-10, 0, 110, 13), shadow(0.16));
  fill(brush, 'M-36 3q22-20 18-130q-4-50-40-110h20L0-180l26-70h20Q18-170 20-120q-2 100 18 123z', BARK);
  fill(brush, 'M8 3q4-80-2-130l32-123h8Q18-170 20-120q-2 100 18 123z', shadow(0.22));
  stroke(brush, 'M-8-30q3-20 0-40M-4-100v-24', shadow(0.25), 2);
  paintBushes(brush, darken(leaves, 0.15), [
    [-62, -258, 1.2],
    [66, -262, 1.2],
  ]);
  paintBushes(brush, leaves, [
    [0, -350, 1.6],
    [-66, -312, 1.15],
    [68, -318, 1.15],
    [4, -272, 1.35],
  ]);
  repeat(1, 24, 1, (fruit) => {
    // A sunflower's spiral spreads them evenly.
    const [radius, angle] = [21 * Math.sqrt(fruit), fruit * 2.4];
    at(brush, radius * Math.cos(angle), radius * 0.78 * Math.sin(angle) - 310, 1.1, paintFruit);
  });
}

/** A far row of fruit trees, which are plain because they are many. */
function paintRows(brush: Brush, y: number, scale: number, leaves: number): void {
  repeat(LEFT + (y % 50), RIGHT, 150 * scale, (x) =>
    at(brush, x, y, scale, () => {
      box(brush, -6, -56, 12, 56, mix(BARK, leaves, 0.3));
      fill(brush, 'M-24-48a23 23 0 0 1-10-44a35 35 0 0 1 68 0a23 23 0 0 1-10 44z', leaves);
      for (const fruit of [-30, -8, 8, 26])
        box(brush, fruit - 3, (Math.abs(fruit) % 13) * 3.6 - 104 + fruit / 3, 7, 7, APPLE);
    }),
  );
}

function paintBarn(brush: Brush): void {
  fill(brush, 'M-44 0v-46l14-26L0-88l30 16 14 26V0z', 0xcf4433);
  stroke(brush, 'M-48-42l16-31L0-90l32 17 16 31', 0x6e3a35, 6);
  stroke(brush, 'M-18 0v-36h36V0l-36-36M18-36L-18 0M-6-66H6v12H-6z', 0xfff3d6, 2.5);
}

function paintLadder(brush: Brush): void {
  stroke(brush, 'M-15 0l3-250M15 0l-3-250', 0xf3cf8e, 5);
  repeat(-230, -20, 26, (y) => stroke(brush, `M-12 ${y}h24`, 0xdcae68, 4));
}

function paintBasket(brush: Brush, paintFruit: Painter): void {
  fill(brush, oval(3, 0, 32, 5), shadow(0.2));
  for (const x of [-7, 7]) at(brush, x, -43, 1, paintFruit);
  repeat(-19, 20, 13, (x) => at(brush, x, -33, 1, paintFruit));
  fill(brush, 'M-28-28h56L21 0h-42z', 0xc98a43);
  stroke(brush, 'M-25-18h50M-23-9h46M-14-26l3 25M0-26v25M14-26l-3 25', 0x9a6030, 1.4);
  box(brush, -31, -31, 62, 7, 0xe7b168, 3.5);
}

function paint(brush: Brush): void {
  paintSky(brush, 400, [0xf9b24a, 0xffd873, 0xfff3c2]);
  paintSun(brush, 690, 78, 30, 0xfff6c8);
  paintClouds(brush, 0xfff0c4, 0xffd98a, [
    [130, 70, 0.7],
    [440, 190, 1.2],
    [880, 80, 0.8],
  ]);
  paintStreaks(brush, 14, [LEFT, -200, RIGHT, 230], 170, shine(0.35));
  paintHills(brush, 372, 60, 220, 0xefbf6c);
  paintHills(brush, 402, 30, 260, 0xd3bd50);
  paintRows(brush, 408, 0.36, 0xb0a63c);
  at(brush, 872, 436, 1, paintBarn);
  paintHills(brush, 452, 20, 300, 0xb7b23f);
  paintRows(brush, 500, 0.6, 0x86a437);
  paintHills(brush, 530, 22, 240, 0x94a535);
  paintGrass(brush, 70, [LEFT, 535, RIGHT, 820], 0x6f8a2a, [0xfff3c2]);
  scatter(brush, 46, [LEFT, 545, RIGHT, 760], (_, index) => turned(brush, 0, 0, index, LEAF.paint));
  at(brush, -270, 590, 1.1, () => paintFruitTree(brush, 0xe08a2b, paintPear));
  at(brush, 1060, 590, 1.1, () => paintFruitTree(brush, 0x5ea33a, paintApple));
  at(brush, 30, 560, 1.12, () => paintFruitTree(brush, 0x5ea33a, paintApple));
  stroke(brush, 'M770 404Q740 380 686 382', BARK, 11);
  at(brush, 775, 565, 1.08, () => paintFruitTree(brush, 0xe0782b, paintPear));
  turned(brush, 118, 574, -0.16, () => at(brush, 0, 0, 1.15, paintLadder));
  at(brush, 50, 592, 1.1, () => paintBasket(brush, paintApple));
  at(brush, -50, 578, 0.9, () => paintBasket(brush, paintApple));
  at(brush, 850, 588, 1.1, () => paintBasket(brush, paintPear));
}

function fallingLeaves(x: number, seconds: number): Mover[] {
  const motions = [travel(-20, 260, seconds), sway(16, 0, 3.3), swing(0.9, 3.3)];
  return stagger(3, seconds, { picture: LEAF, x, y: 430, motions });
}

/** A golden autumn afternoon among apple and pear trees. */
export const ORCHARD: Place = {
  paint,
  colour: 0xffb648,
  life: [
    { picture: SWING, x: 718, y: 448, motions: [swing(0.1, 3.4, 64)] },
    ...fallingLeaves(78, 10),
    ...fallingLeaves(745, 12),
  ],
};
