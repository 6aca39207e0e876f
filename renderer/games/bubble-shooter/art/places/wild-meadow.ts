import { mix } from '../../../../theme/colour';
import { at, fill, oval, stroke, type Brush, type Painter } from '../../../../theme/paint';
import {
  box,
  cycle,
  fillWith,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shine,
  turned,
  type Colours,
} from '../../../../theme/scenery';
import { patrol, sway } from './motions';
import { butterfly } from './movers';
import type { LifePicture, Place } from './place';
import { IRON } from './props/buildings';
import { paintBlossom, paintClouds, paintGrass, paintHills } from './props/nature';

const STEM = 0x2f9455;
const FLOWERS: Colours = [0xffffff, 0xff5f7e, 0xffdc4a, 0x8f6bff, 0xff9ad5];

const BEE: LifePicture = {
  width: 22,
  height: 20,
  paint: (brush) => {
    for (const tilt of [-0.5, 0.3]) fill(brush, oval(tilt * 7, -5, 3, 5, tilt), shine(0.9));
    fillWith(brush, oval(0, 3, 10, 6), 0xffcf2e, () => stroke(brush, 'M-5-4v14M1-4v14', IRON, 3));
    fill(brush, oval(6.5, 2, 1.2), IRON);
  },
};

function paintRainbow(brush: Brush): void {
  [0xff8fa3, 0xffbf80, 0xfff08f, 0x9bedaf, 0x8fd0ff, 0xb99cff].forEach((colour, stripe) => {
    const radius = 450 - stripe * 13;
    stroke(brush, `M${400 - radius} 470a${radius} ${radius} 0 0 1 ${2 * radius} 0`, colour, 13.6);
  });
}

/** A stem from the ground up to the origin, with two leaves. */
function paintStem(brush: Brush, height: number): void {
  stroke(brush, `M0 0q-12 ${height / 2} 0 ${height}`, STEM, 5);
  fill(brush, `M-6 ${height * 0.55}q6-44 46-46q-4 38-46 46z`, 0x4fb862);
  fill(brush, `M-5 ${height * 0.72}q-6-40-44-40q4 36 44 40z`, STEM);
}

function paintDaisy(brush: Brush): void {
  turned(brush, 1, 2, 0.26, () => at(brush, 0, 0, 4, () => paintBlossom(brush, 12, 0xd5cdf2, 0xd5cdf2)));
  at(brush, 0, 0, 4, () => paintBlossom(brush, 12, 0xffffff, 0xffb81f));
  fill(brush, oval(-3, -3, 5), 0xffdc6b);
}

function paintPoppy(brush: Brush): void {
  fill(brush, 'M0 10C-44 4-44-34-20-34Q0-48 20-34C44-34 44 4 0 10z', 0xc92440);
  stroke(brush, 'M0-10l-11-16M0-10v-20M0-10l11-16', IRON, 2.4);
  mirrored(brush, 0, () => fill(brush, 'M-4 12C-10-14 14-24 36-22C40 0 20 14-4 12z', 0xf8484e));
  fill(brush, 'M0 12C-26 4-22-14 0-14S26 4 0 12z', 0xff6f61);
}

function paintLupin(brush: Brush): void {
  repeat(0, 10, 1, (tier) =>
    mirrored(brush, 0, () =>
      fill(
        brush,
        oval(3 + tier, tier * 10 - 70, 4 + tier * 0.7, 3 + tier * 0.3, -0.5),
        mix(0xe3c4ff, 0x6a3fe0, tier / 10),
      ),
    ),
  );
}

function paintBluebells(brush: Brush): void {
  stroke(brush, 'M0 0q8-50 58-40', STEM, 3.5);
  for (const [x, y] of [
    [14, -22],
    [35, -37],
    [58, -39],
  ] satisfies [number, number][])
    at(brush, x, y, 1, () => fill(brush, 'M0 0q9 2 8 18l5 7-8-2-5 5-5-5-8 2 5-7Q-9 2 0 0z', 0x4f7dff));
}

function paintToadstool(brush: Brush): void {
  fill(brush, 'M-9-34h18q0 22 5 34q-14 5-28 0q5-12 5-34z', 0xfff1dc);
  fill(brush, oval(0, -33, 34, 6), 0xdcb9a4);
  fillWith(brush, 'M-38-34C-34-78 34-78 38-34q-38-5-76 0z', 0xee3f46, () => {
    for (const x of [-24, -8, 9, 25]) fill(brush, oval(x, -57 + Math.abs(x + 6) * 0.45, 5, 3.6), shine(0.95));
  });
}

function paintSnail(brush: Brush): void {
  fill(brush, 'M-22 0q10-6 34-7q0-14 8-13t2 20z', 0xf7d9a0);
  stroke(brush, 'M17-19l-2-8M21-19l4-7', 0xf7d9a0, 1.8);
  fill(brush, oval(-3, -15, 14, 13), 0xd9803c);
  stroke(brush, 'M-3-15a3 3 0 0 1 4 4a6 6 0 0 1-11-5a9 9 0 0 1 18-1', 0x8c4520, 1.8);
  fill(brush, oval(20, -14, 1.2), IRON);
}

/** The tall flowers: where each one's head is, and its painter. */
const TALL_FLOWERS: readonly (readonly [number, number, Painter])[] = [
  [-330, 300, paintDaisy],
  [-250, 380, paintLupin],
  [-180, 330, paintPoppy],
  [-95, 330, paintLupin],
  [128, 400, paintLupin],
  [-30, 410, paintPoppy],
  [52, 290, paintDaisy],
  [20, 490, paintBluebells],
  [205, 470, paintDaisy],
  [600, 480, paintPoppy],
  [790, 300, paintLupin],
  [708, 320, paintPoppy],
  [868, 360, paintDaisy],
  [672, 470, paintBluebells],
  [770, 440, paintDaisy],
  [935, 440, paintPoppy],
  [1020, 350, paintLupin],
  [1110, 390, paintDaisy],
];

function paintBlades(brush: Brush, count: number, top: number, colour: number): void {
  scatter(brush, count, [LEFT, top, RIGHT, top + 40], () =>
    fill(brush, 'M-12 0q-2-40-22-64q26 18 30 52q-2-50 10-84q0 46 2 84q8-30 30-42q-20 24-22 54z', colour),
  );
}

function paint(brush: Brush): void {
  paintSky(brush, 470, [0x9c86ee, 0xd7b4f7, 0xffe3ee]);
  paintRainbow(brush);
  paintClouds(brush, 0xfff5fc, 0xecd2f5, [
    [-60, 120, 1.1],
    [850, 150, 1.2],
    [690, 60, 0.6],
    [150, -60, 1.1],
    [-290, 220, 1],
    [1080, 40, 1.2],
  ]);
  paintHills(brush, 440, 44, 230, 0xb79be6);
  paintHills(brush, 476, 26, 200, 0x8edb9a);
  scatter(brush, 240, [LEFT, 474, RIGHT, 560], (_, index) =>
    box(brush, 0, 0, 5, 3.4, cycle(FLOWERS, index), 2),
  );
  paintBlades(brush, 40, 570, 0x5cc276);
  paintHills(brush, 590, 16, 170, 0x3da560);
  for (const [x, y, paintHead] of TALL_FLOWERS)
    at(brush, x, y, 1, () => {
      paintStem(brush, 600 - y);
      paintHead(brush);
    });
  paintBlades(brush, 36, 625, 0x237f4c);
  paintGrass(brush, 120, [LEFT, 640, RIGHT, 860], 0x237f4c, FLOWERS);
  at(brush, 100, 592, 1.1, paintToadstool);
  at(brush, 50, 598, 0.65, paintToadstool);
  at(brush, 728, 592, 1.2, paintSnail);
}

/** Wild flowers after rain, seen from a snail's height, under a rainbow. */
export const WILD_MEADOW: Place = {
  paint,
  colour: 0xe9a6ff,
  life: [
    butterfly(70, 190, 0xff8a26, 0),
    butterfly(735, 190, 0x3d8bff, 4),
    butterfly(70, 380, 0xffe14a, 9),
    { picture: BEE, x: 735, y: 256, motions: [patrol(34, 6), sway(0, 9, 1.4)] },
    { picture: BEE, x: 728, y: 384, headStart: 1, motions: [patrol(30, 7.5), sway(0, 7, 1.7)] },
  ],
};
