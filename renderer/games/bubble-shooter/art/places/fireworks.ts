import { css, lighten } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintBulb, paintStars } from '../../../../theme/decorations';
import { at, fill, oval, stroke, TURN, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  glow,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  turned,
} from '../../../../theme/scenery';
import { burst, climb, sway, swing } from './motions';
import { glint } from './movers';
import type { LifePicture, Mover, Place } from './place';
import { arch, paintSkyline } from './props/buildings';
import { paintStreaks } from './props/nature';

const WATER_Y = 462;
const SHORE = 0x120c3a;
const SHOW_SECONDS = 3.6;

const ROCKET: LifePicture = {
  width: 4,
  height: 22,
  paint: (brush) => fill(brush, 'M-2-9q2-4 4 0L0 11z', LAMPLIGHT),
};

const BOAT: LifePicture = {
  width: 64,
  height: 36,
  paint: (brush) => {
    fill(brush, arch(-16, -8, 28, 18), 0xd9435f);
    fill(brush, arch(-9, -2, 14, 12), LAMPLIGHT);
    fill(brush, 'M-31 4q31 8 62-2q-6 14-18 14h-28q-12 0-16-12z', 0x8a4a52);
    stroke(brush, 'M22 4v-20h4', 0x8a4a52, 1.6);
    box(brush, 23, -14, 7, 9, LAMPLIGHT, 2);
  },
};

/** A firework in bloom about the origin, 84 px wide: rays that end in sparks. */
function paintBloom(brush: Brush, colour: number): void {
  repeat(0, 17, 1, (ray) =>
    turned(brush, 0, 0, (ray * TURN) / 18, () => {
      const reach = ray % 2 === 0 ? 35 : 27;
      fill(brush, `M0 7L-2.2 ${reach - 3}q2.2 5 4.4 0z`, colour);
      fill(brush, oval(0, reach + 4.5, 1.4), lighten(colour, 0.75));
      fill(brush, 'M.4 3L2 15h1.6z', lighten(colour, 0.7));
    }),
  );
}

/** A rocket and its bloom. */
function firework(x: number, y: number, scale: number, colour: number, headStart: number): Mover[] {
  const picture: LifePicture = { width: 84, height: 84, paint: (brush) => paintBloom(brush, colour) };
  return [
    { picture: ROCKET, x, y, headStart, motions: [climb(150, SHOW_SECONDS)] },
    { picture, x, y, scale, headStart, motions: [burst(SHOW_SECONDS)] },
  ];
}

/** The blooms that stand still: x, y, scale and colour. */
const BLOOMS: readonly (readonly [number, number, number, number])[] = [
  [40, 110, 1.9, 0xffc94a],
  [-70, 270, 1.2, 0xff5fa8],
  [850, 190, 1.7, 0x58e8ff],
  [730, 70, 1.2, 0xff6a5c],
  [-260, 90, 2, 0x7dffa0],
  [1080, 110, 2.1, 0xff5fa8],
  [130, -60, 1.1, 0xb98cff],
  [640, -90, 1.6, 0xffc94a],
  [380, -190, 2, 0x58e8ff],
];

function paintPagoda(brush: Brush): void {
  repeat(0, 3, 1, (floor) =>
    at(brush, 0, -floor * (40 - floor * 2.2), 1 - floor * 0.14, () => {
      box(brush, -30, -32, 60, 32, 0xa82f4f);
      repeat(-23, 12, 17, (x) => fill(brush, arch(x, -23, 12, 20), LAMPLIGHT));
      fill(brush, 'M-54-38q22 2 32-12h44q10 14 32 12q-6 10-20 10h-68q-14 0-20-10z', 0x241657);
      stroke(brush, 'M-54-38q6 10 20 10h68q14 0 20-10', GOLD.plain, 1.8);
    }),
  );
  stroke(brush, 'M0-128v-24', GOLD.plain, 2.4);
}

function paintBigWheel(brush: Brush): void {
  stroke(brush, `M0 0L-36 92M0 0L36 92`, 0x8f7be0, 4);
  for (const radius of [46, 70]) stroke(brush, oval(0, 0, radius), 0xff8fd0, 2);
  repeat(0, 11, 1, (spoke) => {
    const [x, y] = [70 * Math.cos((spoke * TURN) / 12), 70 * Math.sin((spoke * TURN) / 12)];
    stroke(brush, `M0 0L${x} ${y}`, 0x8f7be0, 1.4);
    fill(brush, `M${x - 7} ${y + 3}h14l-2 9h-10z`, cycle([0x58e8ff, 0xffc94a], spoke));
    paintBulb(brush, x, y);
  });
  paintBulb(brush, 0, 0);
}

function paintReflections(brush: Brush): void {
  for (const [x, , , colour] of BLOOMS)
    paintStreaks(brush, 11, [x - 26, WATER_Y + 10, x + 26, 590], 34, css(colour, 0.5));
}

/** The near quay, with people who look up. */
function paintCrowd(brush: Brush): void {
  scatter(brush, 74, [LEFT, 600, RIGHT, 612], (_, person) => {
    fill(brush, oval(0, -32, 8), SHORE);
    fill(brush, arch(-13, -24, 26, 40), SHORE);
    if (person % 4 === 0) stroke(brush, 'M9-18l11-26', SHORE, 5);
  });
  band(brush, 604, BOTTOM, SHORE);
}

function paint(brush: Brush): void {
  paintSky(brush, WATER_Y, [0x090630, 0x1d1163, 0x6b2a94]);
  paintStars(brush, 130, [LEFT, -300, RIGHT, 340]);
  for (const [x, y, scale, colour] of BLOOMS) {
    glow(brush, x, y, scale * 52, colour, 0.35);
    at(brush, x, y, scale, () => paintBloom(brush, colour));
  }
  paintSkyline(brush, WATER_Y, 80, 0x2b1a6b);
  at(brush, 790, WATER_Y - 94, 1, paintBigWheel);
  at(brush, 30, WATER_Y - 2, 1, paintPagoda);
  band(brush, WATER_Y, 610, downward(brush, WATER_Y, 610, [0x3d2285, 0x2c2a8c]));
  band(brush, WATER_Y - 4, WATER_Y + 3, SHORE);
  repeat(LEFT, RIGHT, 32, (x) => box(brush, x, WATER_Y - 2, 3, 3, LAMPLIGHT));
  paintReflections(brush);
  paintCrowd(brush);
}

/** A festival night on the water, with rockets that climb and burst. */
export const FIREWORKS: Place = {
  paint,
  colour: 0xff7ac8,
  life: [
    ...firework(64, 248, 0.84, 0x7dffa0, 1.1),
    ...firework(736, 200, 1, 0xffd94a, 3.4),
    { picture: BOAT, x: 736, y: 508, scale: 0.8, motions: [sway(14, 0, 14), swing(0.05, 3)] },
    glint(96, 40, 0),
    glint(706, 290, 1.3),
  ],
};
