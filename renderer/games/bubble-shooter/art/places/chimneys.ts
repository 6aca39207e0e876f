import { css, darken, lighten } from '../../../../theme/colour';
import { LAMPLIGHT } from '../../../../theme/decorations';
import { at, fill, stroke, type Brush } from '../../../../theme/paint';
import {
  across,
  BOTTOM,
  box,
  fillWith,
  glow,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  shadow,
} from '../../../../theme/scenery';
import { patrol } from './motions';
import { bird, catTail, smoke } from './movers';
import type { LifePicture, Place } from './place';
import { IRON, paintCat, paintMasonry, paintSkyline, paintTiles, paintWindow } from './props/buildings';
import { paintClouds, paintStreaks, paintSun } from './props/nature';

const BRICK = 0xb8503c;
const SLATE = 0x4b3560;
const CAT = { x: 208, y: 436, colour: 0x241a36 };

const WEATHERCOCK: LifePicture = {
  width: 44,
  height: 36,
  paint: (brush) => {
    fill(brush, 'M-2 12V7Q-9 5-9-2Q-18 2-17-8Q-10-16-4-4Q2 0 4-9l-1-6 3 2 2-3 2 5 5 2-4 2Q12 5 2 7v5z', IRON);
    stroke(brush, 'M-20 13h40l-5-3m5 3l-5 3M-20 10l4 3-4 3', IRON, 1.8);
  },
};

/** A brick stack about an x, between two heights, with clay pots on top. */
function paintStack(brush: Brush, x: number, top: number, bottom: number, pots: number): void {
  const half = pots * 12 + 6;
  repeat(x - (pots - 1) * 12, x + (pots - 1) * 12, 24, (potX, pot) => {
    const potTop = top - 34 + (pot % 2) * 10;
    fill(
      brush,
      `M${potX - 9} ${top}L${potX - 6} ${potTop}h12L${potX + 9} ${top}z`,
      across(brush, potX - 9, potX + 9, [0xffb070, 0xe07b45, 0x9c4634]),
    );
    box(brush, potX - 9, potTop - 3, 18, 5, 0xf7a066, 2);
  });
  paintMasonry(brush, [x - half, top, x + half, bottom], 18, BRICK);
  box(brush, x + half * 0.45, top, half * 0.55, bottom - top, shadow(0.28));
  box(brush, x - half, top, 3, bottom - top, css(LAMPLIGHT, 0.5));
  box(brush, x - half, top + 9, 2 * half, 5, shadow(0.3));
  box(brush, x - half - 5, top, 2 * half + 10, 10, 0xe9b48e, 2);
}

function paintRoof(brush: Brush, left: number, right: number, top: number, colour: number): void {
  const eaves = top + 130;
  paintMasonry(brush, [left - 14, eaves, right + 14, BOTTOM], 34, darken(BRICK, 0.35));
  repeat(left + 20, right - 30, 80, (x) => paintWindow(brush, x, eaves + 40, 32, 46, LAMPLIGHT, 0xe9b48e));
  fillWith(brush, `M${left} ${top}H${right}l34 130H${left - 34}z`, colour, () =>
    paintTiles(brush, [left - 34, top + 6, right + 34, eaves], 20, colour),
  );
  box(brush, left - 4, top - 4, right - left + 8, 8, lighten(colour, 0.3), 4);
  box(brush, left - 38, eaves - 2, right - left + 76, 7, darken(colour, 0.4), 3);
}

function paintDormer(brush: Brush): void {
  fill(brush, 'M-28 0v-48L0-72l28 24V0z', 0xeec39c);
  glow(brush, 0, -26, 54, LAMPLIGHT, 0.5);
  paintWindow(brush, -15, -44, 30, 36, LAMPLIGHT, 0x6b3340);
  stroke(brush, 'M-35-44L0-74l35 30', 0x38264c, 7);
}

function paintFactoryChimney(brush: Brush, x: number, top: number): void {
  fill(brush, `M${x - 8} ${top}h16l7 ${480 - top}h-30z`, 0xb4506a);
  box(brush, x - 11, top, 22, 6, 0xb4506a, 2);
  for (const y of [16, 32]) box(brush, x - 9, top + y, 18, 6, 0xf0a48e);
  paintClouds(brush, 0xf7ad92, 0xec9486, [
    [x + 10, top - 10, 0.25],
    [x + 38, top - 32, 0.42],
    [x + 92, top - 58, 0.62],
  ]);
}

function paintWashing(brush: Brush): void {
  stroke(brush, 'M590 346Q650 376 706 330', 0x38264c, 1.4);
  fill(brush, 'M604 353l26 6 5 10-6 2-3 19-22-4 2-19-6-4z', 0xfff1dc);
  fill(brush, 'M643 359l20-2 4 34-8 1-5-22-2 23h-8z', 0x6fa8e0);
  fill(brush, 'M674 352l8-4 4 16 7 2-1 7-13-2z', 0xffd35c);
}

function paint(brush: Brush): void {
  paintSky(brush, 480, [0x5d2a6e, 0xc7476a, 0xff8551, 0xffcf75]);
  paintSun(brush, 590, 290, 50, 0xffd27a);
  paintStreaks(brush, 16, [LEFT, -160, RIGHT, 250], 190, css(0xffb08a, 0.35));
  for (const x of [-230, 232, 400, 850, 1060]) paintFactoryChimney(brush, x, 190 + (Math.abs(x) % 70));
  paintSkyline(brush, 480, 140, 0xb4506a);
  paintSkyline(brush, 560, 170, 0x7c3660);
  paintMasonry(brush, [200, 559, 600, BOTTOM], 34, darken(BRICK, 0.55));
  box(brush, 200, 594, 400, 22, 0xa8786e);
  paintStack(brush, -70, 300, 450, 3);
  paintStack(brush, 84, 230, 450, 3);
  paintStack(brush, -290, 330, 450, 2);
  paintStack(brush, 570, 336, 490, 1);
  paintStack(brush, 728, 270, 490, 2);
  paintStack(brush, 880, 340, 490, 4);
  paintStack(brush, 1080, 290, 490, 2);
  paintWashing(brush);
  paintRoof(brush, 540, RIGHT, 474, 0x9c3f3f);
  paintRoof(brush, LEFT, 250, 440, SLATE);
  for (const x of [-90, 70]) at(brush, x, 556, 1, paintDormer);
  at(brush, 790, 588, 1, paintDormer);
  stroke(brush, 'M156 438v-70M146 388h20', IRON, 2.4);
  at(brush, CAT.x, CAT.y, 1, () => paintCat(brush, CAT.colour));
}

/** Rooftops at sunset, with smoking chimneys and a cat. */
export const CHIMNEYS: Place = {
  paint,
  colour: 0xff9670,
  life: [
    ...smoke(60, 190, 1.2),
    ...smoke(716, 230, 1.2),
    catTail(CAT.x, CAT.y, CAT.colour),
    { picture: WEATHERCOCK, scale: 1.2, x: 156, y: 352, motions: [patrol(0, 14)] },
    bird(190, 100, 1, 0.8),
  ],
};
