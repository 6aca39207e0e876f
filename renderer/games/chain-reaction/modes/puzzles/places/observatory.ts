import { css, darken, lighten } from '../../../../../theme/colour';
import { GOLD, paintFloorboards, paintGoldBar, paintStars } from '../../../../../theme/decorations';
import { at, fill, oval, star, stroke, type Brush } from '../../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  fillWith,
  glow,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  shadow,
  shine,
  TOP,
  turned,
  type Colours,
} from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';
import { paintTelescope } from '../../../instruments';
import { CRIMSON, FLOOR_Y, IRON, MIDDLE_X, paintGear, paintLantern, paintMoon, WOOD } from './props';

const DOME = 0x33286e;
const SILL_Y = 400;
const SPINES: Colours = [CRIMSON, 0x3f8fa5, GOLD.dark, 0x7a4fc0, 0x3f9a62];

/** Stars that lines join, about a point. */
function paintConstellation(brush: Brush, x: number, y: number, scale: number): void {
  const stars = [
    [-46, -26],
    [-20, -30],
    [-2, -14],
    [18, 0],
    [50, 4],
    [42, 32],
    [12, 24],
    [18, 0],
  ] as const;
  at(brush, x, y, scale, () => {
    stroke(brush, `M${stars.join(' ')}`, css(GOLD.light, 0.6), 1.2);
    for (const [starX, starY] of stars)
      at(brush, starX, starY, 1, () => fill(brush, star(4, 6.5, 2), GOLD.light));
  });
}

function paintRingedPlanet(brush: Brush): void {
  glow(brush, 0, 0, 110, COLOURS.orange, 0.3);
  stroke(brush, oval(0, 0, 74, 16), 0xd8a8c8, 8);
  fillWith(brush, oval(0, 0, 40), 0xffb877, () => {
    for (const y of [-26, -6, 16]) box(brush, -40, y, 80, 8, 0xe8805f);
    stroke(brush, oval(-12, -10, 56), shadow(0.3), 22);
  });
  stroke(brush, 'M-74 0a74 16 0 0 0 148 0', 0xffe0d0, 8);
}

/** What the open dome shows. */
function paintHeavens(brush: Brush): void {
  glow(brush, 230, 250, 280, COLOURS.pink, 0.45);
  glow(brush, 440, 130, 260, COLOURS.violet, 0.5);
  glow(brush, 650, 270, 240, COLOURS.cyan, 0.35);
  paintStars(brush, 260, [0, -160, 800, SILL_Y]);
  turned(brush, 246, 130, -0.35, paintRingedPlanet);
  paintConstellation(brush, 130, 290, 1.2);
  paintMoon(brush, 690, 280, 1.2);
  fill(brush, 'M400 64L300 8l104 48z', shine(0.45));
  at(brush, 402, 60, 1, () => fill(brush, star(5, 10, 4.5), COLOURS.white));
}

function paintDome(brush: Brush): void {
  const opening = `M10 ${SILL_Y}C10 60 180-110 400-110S790 60 790 ${SILL_Y}z`;
  band(brush, TOP, FLOOR_Y, downward(brush, -100, SILL_Y, [darken(DOME, 0.4), DOME]));
  repeat(-300, 300, 110, (y) =>
    stroke(brush, `M${LEFT} ${y + 50}Q400 ${y - 70} ${RIGHT} ${y + 50}`, shadow(0.35), 3),
  );
  mirrored(brush, MIDDLE_X, () =>
    repeat(-470, -150, 160, (x) => {
      const rib = `M${x} ${SILL_Y}C${x} -40 ${x + 200} -300 400 ${TOP}`;
      stroke(brush, rib, shadow(0.4), 16);
      stroke(brush, rib, lighten(DOME, 0.16), 9);
    }),
  );
  fillWith(brush, opening, downward(brush, -60, SILL_Y, [0x07062c, 0x1d1668, 0x4a2c9c]), paintHeavens);
  stroke(brush, opening, GOLD.dark, 16);
  stroke(brush, opening, GOLD.plain, 6);
  band(brush, SILL_Y, FLOOR_Y, darken(WOOD, 0.35));
  repeat(LEFT, RIGHT, 64, (x) => box(brush, x + 7, SILL_Y + 18, 50, 42, darken(WOOD, 0.52), 2));
  band(brush, SILL_Y - 2, SILL_Y + 8, GOLD.dark);
  repeat(LEFT, RIGHT, 18, (x) => box(brush, x, SILL_Y - 9, 9, 8, GOLD.dark));
}

/** The great telescope on its pier, whose foot is the origin. */
function paintGreatTelescope(brush: Brush): void {
  fill(brush, oval(0, 0, 200, 34), darken(CRIMSON, 0.3));
  stroke(brush, oval(0, 0, 180, 27), GOLD.plain, 2);
  fill(
    brush,
    'M-26-220h52L52-16H-52z',
    across(brush, -52, 52, [IRON, lighten(IRON, 0.35), darken(IRON, 0.3)]),
  );
  box(brush, -76, -22, 152, 26, across(brush, -76, 76, [GOLD.dark, GOLD.light, GOLD.dark]), 6);
  turned(brush, 0, -236, 0.8, () => {
    paintGoldBar(brush, -9, 130, 18, 50);
    paintGoldBar(brush, -22, 80, 44, 60);
    box(brush, -38, -170, 76, 260, across(brush, -38, 38, [0x3556b8, 0x8fb4ff, 0x3556b8, 0x1b2468]), 4);
    paintGoldBar(brush, -48, -250, 96, 90);
    for (const y of [-90, 70]) paintGoldBar(brush, -42, y, 84, 14);
    for (const y of [-70, -10]) box(brush, -56, y, 20, 6, GOLD.dark);
    paintGoldBar(brush, -68, -96, 16, 120);
    fill(brush, oval(0, -250, 52, 13), GOLD.dark);
    fill(brush, oval(0, -251, 44, 8), 0xc8f6ff);
  });
  paintGear(brush, 34, -160, 24, GOLD.dark);
  paintGear(brush, 0, -230, 44, GOLD.plain);
}

/** A model of the heavens in brass rings, which stands on the origin. */
function paintArmillary(brush: Brush): void {
  glow(brush, 0, -92, 80, GOLD.plain, 0.35);
  fill(brush, 'M-28 0q26-8 24-50h8q-2 42 24 50z', GOLD.dark);
  stroke(brush, oval(0, -92, 42), GOLD.plain, 5);
  for (const tilt of [-0.5, 0.4, 1.2]) stroke(brush, oval(0, -92, 42, 13, tilt), GOLD.light, 2);
  at(brush, 0, -92, 1, () => fill(brush, star(8, 15, 8), COLOURS.yellow));
}

function paintBooks(brush: Brush, x: number, y: number, count: number): void {
  repeat(1, count, 1, (book) => {
    const left = x - 32 + ((book * 7) % 12);
    box(brush, left, y - book * 14, 58, 14, cycle(SPINES, book + count), 3);
    box(brush, left + 7, y - book * 14 + 3, 51, 8, 0xf4e6c8);
  });
}

function paintChart(brush: Brush, x: number, y: number): void {
  box(brush, x - 44, y - 52, 88, 104, 0x16205c);
  stroke(brush, oval(x, y, 39), css(COLOURS.cyan, 0.4), 1);
  // No two charts are turned alike.
  turned(brush, x, y, x / 130, () => paintConstellation(brush, 0, 0, 0.66));
  for (const edge of [-58, 50]) box(brush, x - 49, y + edge, 98, 8, GOLD.dark, 4);
}

/** The dome at the top of the house, open to the stars. */
export function paintObservatory(brush: Brush): void {
  paintDome(brush);
  paintFloorboards(brush, [LEFT, FLOOR_Y, RIGHT, BOTTOM], 0x513258);
  for (const x of [-280, -78, 878, 1080]) paintChart(brush, x, 290);
  for (const x of [-200, -78, 878, 1000]) paintLantern(brush, x, 140);
  at(brush, MIDDLE_X, 540, 1, paintGreatTelescope);
  for (const x of [-78, 700]) at(brush, x, 580, 1, paintArmillary);
  for (const x of [-300, 1070]) at(brush, x, 570, 1.3, paintTelescope);
  paintBooks(brush, 882, 592, 3);
  paintBooks(brush, 100, 570, 5);
}
