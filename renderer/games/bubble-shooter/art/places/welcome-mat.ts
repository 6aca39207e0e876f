import { css } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintFloorboards, paintGoldBar } from '../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  fillWith,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  scatter,
  shadow,
  TOP,
} from '../../../../theme/scenery';
import { swing } from './motions';
import { butterfly, catTail } from './movers';
import type { LifePicture, Place } from './place';
import { arch, IRON, paintCat, paintLantern, paintTiles, paintWindow } from './props/buildings';
import { BARK, paintBlossom, paintBushes, paintFoliage } from './props/nature';

const WALL = 0xffd9b0;
const DOOR = 0x1fa5a8;
const TRIM = 0xfffaf0;
const FLOOR_Y = 508;
const CAT = { x: 690, y: 400, colour: 0x57506e };

const HANGING_BASKET: LifePicture = {
  width: 54,
  height: 84,
  paint: (brush) => {
    stroke(brush, 'M-20 12L0-41 20 12', BARK, 1.3);
    at(brush, 0, 8, 0.48, () => paintFoliage(brush, 0x4fb060));
    fill(brush, 'M-22 14h44q-2 24-22 24t-22-24z', 0xc9743f);
    stroke(brush, 'M-19 14q-6 12-3 24M12 14q7 10 5 20', 0x3c9a52, 3);
    repeat(-17, 17, 11, (x, bloom) =>
      at(brush, x, 8 - (bloom % 2) * 9, 0.6, () => paintBlossom(brush, 5, 0xff5f9a, 0xfff08c)),
    );
  },
};

const CHIMES: LifePicture = {
  width: 30,
  height: 70,
  paint: (brush) => {
    stroke(brush, 'M0-35v14M-12-20h24', BARK, 2.4);
    repeat(-10, 11, 7, (x, tube) => paintGoldBar(brush, x - 2, -16, 4, 26 + tube * 8));
  },
};

function paintPorch(brush: Brush): void {
  band(brush, 30, FLOOR_Y, WALL);
  repeat(52, FLOOR_Y, 26, (y) => band(brush, y, y + 3, 0xefb88c));
  band(brush, 30, 66, shadow(0.14));
  band(brush, TOP, -150, 0x9fe0ff);
  band(brush, -150, 30, 0xd2553f);
  paintTiles(brush, [LEFT, -146, RIGHT, 20], 36, 0xd2553f);
  repeat(LEFT, RIGHT, 24, (x) => fill(brush, oval(x, 36, 12), TRIM));
  band(brush, 22, 36, TRIM);
  band(brush, FLOOR_Y - 14, FLOOR_Y, TRIM);
  paintFloorboards(brush, [LEFT, FLOOR_Y, RIGHT, BOTTOM], 0x9a6a58);
}

/** The front door, which stands on the origin. */
function paintDoor(brush: Brush): void {
  fill(brush, arch(-84, -338, 168, 338), TRIM);
  fillWith(brush, arch(-71, -325, 142, 325), DOOR, () => {
    repeat(-48, 60, 24, (x) => box(brush, x, -325, 2, 325, shadow(0.16)));
    stroke(brush, arch(-71, -325, 142, 340), shadow(0.2), 9);
  });
  const heart = 'M0-206C-52-240-26-284 0-258C26-284 52-240 0-206z';
  stroke(brush, heart, TRIM, 9);
  fill(brush, heart, LAMPLIGHT);
  paintGoldBar(brush, -26, -110, 52, 16);
  box(brush, -20, -104, 40, 4, GOLD.dark, 2);
  paintGoldBar(brush, 48, -170, 10, 34);
  stroke(brush, 'M53-158H36', GOLD.light, 5);
  box(brush, -92, -4, 184, 14, 0xd9cfc4, 4);
}

/** The mat itself, with a heart where a word would be. */
function paintMat(brush: Brush): void {
  fill(brush, 'M-78 4H78L104 66H-104z', shadow(0.25));
  repeat(0, 60, 6, (y) => stroke(brush, `M${-84 - y * 0.42} ${y}H${84 + y * 0.42}`, 0xfbe3a8, 2));
  fill(brush, 'M-76 0H76L101 61H-101z', 0xedb65a);
  stroke(brush, 'M-69 7H69L88 53H-88z', 0xd0402f, 4);
  fill(brush, 'M0 46C-44 28-22 8 0 21C22 8 44 28 0 46z', 0xd0402f);
  mirrored(brush, 0, () => stroke(brush, 'M34 32h30M42 32l7-7M42 32l8 7M53 32l7-7M53 32l8 7', 0x3c8a4a, 2.6));
}

function paintBoots(brush: Brush): void {
  for (const x of [0, 22])
    at(brush, x, x / 6, 1, () => fill(brush, 'M-9-44H9v28q18 2 18 16H-9z', x === 0 ? 0xd9a514 : 0xffcf2e));
}

/** A window with shutters, curtains and a box of flowers, whose sill's middle is the origin. */
function paintCottageWindow(brush: Brush): void {
  paintWindow(brush, -60, -190, 120, 178, downward(brush, -190, 0, [0xfff2b8, 0xffc56b]), TRIM);
  mirrored(brush, 0, () => {
    fill(brush, 'M-60-190h52q-4 56-40 82l4 96h-16z', css(0xf2647a, 0.9));
    box(brush, -112, -198, 40, 194, DOOR, 3);
    repeat(-186, -20, 13, (y) => box(brush, -106, y, 28, 4, shadow(0.2), 2));
  });
  paintBushes(brush, 0x4fb060, [
    [-44, 30, 0.5],
    [0, 28, 0.5],
    [44, 30, 0.5],
  ]);
  repeat(-60, 60, 20, (x, bloom) =>
    at(brush, x, 26 - (bloom % 2) * 9, 0.9, () =>
      paintBlossom(brush, 5, cycle([0xff5f7e, TRIM, 0xb98cff], bloom), 0xffc21f),
    ),
  );
  fill(brush, 'M-76 36H76l-7 32H-69z', 0xb8603a);
  box(brush, -79, 34, 158, 7, 0xd98652, 3);
}

function paintRoses(brush: Brush, x: number): void {
  stroke(brush, `M${x} ${FLOOR_Y}${'q26-35 0-70q-26-35 0-70'.repeat(3)}`, 0x3c7a3f, 4);
  scatter(brush, 15, [x - 16, 90, x + 16, 480], () => {
    at(brush, 0, 0, 0.42, () => paintFoliage(brush, 0x4fa85a));
    at(brush, 4, -3, 0.85, () => paintBlossom(brush, 5, 0xf2476b, 0xffc0cf));
  });
  fill(brush, `M${x - 28} 484h56l-8 52h-40z`, 0xd2703f);
  box(brush, x - 32, 480, 64, 12, 0xe88a55, 3);
}

function paint(brush: Brush): void {
  paintPorch(brush);
  at(brush, 92, FLOOR_Y, 1, paintDoor);
  at(brush, 92, FLOOR_Y + 22, 1, paintMat);
  for (const x of [-290, 716, 1100]) at(brush, x, 404, 1, paintCottageWindow);
  for (const x of [-98, 890]) paintRoses(brush, x);
  stroke(brush, 'M-30 226v-16h14', IRON, 3);
  at(brush, -30, 250, 1.1, paintLantern);
  at(brush, 730, 576, 1.1, paintBoots);
  at(brush, CAT.x, CAT.y, 1.25, () => paintCat(brush, CAT.colour));
}

/** A cottage porch, with a mat before the door and a cat on the sill. */
export const WELCOME_MAT: Place = {
  paint,
  colour: 0x5fd9d0,
  life: [
    { picture: HANGING_BASKET, x: 720, y: 88, motions: [swing(0.09, 3.6, 41)] },
    { picture: CHIMES, x: 160, y: 82, motions: [swing(0.16, 2.4, 35)] },
    catTail(CAT.x + 2, CAT.y, CAT.colour),
    butterfly(676, 520, 0x62b8ff, 0),
  ],
};
