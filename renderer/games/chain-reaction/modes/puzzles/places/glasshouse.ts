import { css, darken, lighten } from '../../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintStars } from '../../../../../theme/decorations';
import { at, fill, oval, star, stroke, TURN, type Brush } from '../../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  cycle,
  fillWith,
  glow,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shadow,
  shine,
  TOP,
  turned,
  type Colours,
} from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';
import { COPPER, FLOOR_Y, MIDDLE_X, paintBricks, paintLantern, paintMoon, WOOD } from './props';

const IRONWORK = 0xa9e2d2;
const TILE = 0x2b5f62;
const LEAVES: Colours = [0x1f8a5c, 0x3fb868, 0x17694f, 0x72d46e];
const PETALS: Colours = [COLOURS.pink, COLOURS.yellow, COLOURS.violet, COLOURS.orange];

/** A leaf that grows up from the origin. */
function paintLeaf(brush: Brush, length: number, colour: number): void {
  at(brush, 0, 0, length / 100, () => {
    fill(brush, 'M0 0Q-34-56 0-100Q34-56 0 0z', colour);
    fill(brush, 'M0 0V-100Q34-56 0 0z', darken(colour, 0.18));
    stroke(brush, 'M0 0V-84', lighten(colour, 0.3), 1.5);
  });
}

/** A fan of leaves from a point, which spreads by so many radians to either side. */
function paintFan(brush: Brush, x: number, y: number, length: number, spread: number): void {
  [-1, 1, -0.66, 0.66, -0.33, 0.33, 0].forEach((side, leaf) =>
    turned(brush, x, y, side * spread, () => paintLeaf(brush, length, cycle(LEAVES, leaf))),
  );
}

function paintBloom(brush: Brush, x: number, y: number, radius: number, colour: number): void {
  at(brush, x, y, radius / 20, () => {
    repeat(1, 6, 1, (petal) =>
      turned(brush, 0, 0, (petal * TURN) / 6, () => fill(brush, 'M0 0Q-13-12 0-22Q13-12 0 0z', colour)),
    );
    fill(brush, star(6, 11, 5), lighten(colour, 0.55));
    fill(brush, oval(0, 0, 3.5), GOLD.plain);
  });
}

/** A flowering plant in a clay pot, which stands on a point. */
function paintPot(brush: Brush, x: number, y: number, scale: number, kind: number): void {
  at(brush, x, y, scale, () => {
    paintFan(brush, 0, -38, 66, 1.1);
    stroke(brush, 'M0-40Q-4-80-20-98M0-40Q6-70 22-82', cycle(LEAVES, 3), 2.5);
    paintBloom(brush, -20, -98, 15, cycle(PETALS, kind));
    paintBloom(brush, 22, -82, 12, cycle(PETALS, kind));
    fill(brush, 'M-23-36h46L16 0h-32z', across(brush, -23, 23, [lighten(COPPER, 0.1), darken(COPPER, 0.4)]));
    box(brush, -27, -44, 54, 11, COPPER, 2);
  });
}

function paintPalm(brush: Brush, x: number): void {
  stroke(brush, `M${x} 480q-14-150 14-290`, darken(WOOD, 0.1), 18);
  repeat(230, 460, 22, (y) =>
    stroke(brush, `M${x - 9 + Math.max(0, 340 - y) / 9} ${y}l7 5 7-5`, shadow(0.3), 2),
  );
  paintFan(brush, x + 14, 190, 130, 2.1);
}

function paintVine(brush: Brush, x: number, bottom: number): void {
  box(brush, x - 1, TOP, 2, bottom - TOP, cycle(LEAVES, 0));
  repeat(TOP, bottom, 20, (y, leaf) =>
    turned(brush, x, y, leaf % 2 === 0 ? 2.2 : -2.2, () => paintLeaf(brush, 28, cycle(LEAVES, leaf))),
  );
  paintBloom(brush, x, bottom + 8, 13, COLOURS.pink);
}

/** Arched panes in white iron. */
function paintPanes(brush: Brush): void {
  repeat(LEFT - 100, RIGHT, 200, (x) => {
    fill(brush, `M${x + 20} 330l150-190v46L${x + 20} 376zM${x + 20} 300l110-140v14l-110 140z`, shine(0.06));
    const arch = `M${x} 130a100 100 0 0 1 200 0`;
    const bars = `M${x + 66} 130V410M${x + 134} 130V410M${x} 270h200M${x + 66} 130a34 34 0 0 1 68 0M${x + 100} 96V${TOP}M${x + 76} 106l-46-46M${x + 124} 106l46-46`;
    stroke(brush, bars, css(IRONWORK, 0.45), 2);
    stroke(brush, `${arch}h-200M${x} ${TOP}V410M${x} -20h200M${x} -190h200`, darken(IRONWORK, 0.22), 6);
  });
}

/** The prize of the house: a glowing flower under a glass dome, on a table whose foot is the origin. */
function paintPrize(brush: Brush): void {
  const dome = 'M-104-110V-290a104 104 0 0 1 208 0v180z';
  fill(brush, oval(0, 0, 120, 16), shadow(0.35));
  fill(
    brush,
    'M-70 0q56-14 50-50q-4-30-40-44H60q-36 14-40 44q-6 36 50 50z',
    across(brush, -70, 70, [GOLD.dark, GOLD.light, GOLD.dark]),
  );
  fill(brush, dome, css(0x0c2a48, 0.6));
  glow(brush, 0, -280, 250, COLOURS.pink, 0.55);
  stroke(brush, 'M0-110q-16-90 0-170', cycle(LEAVES, 1), 7);
  paintFan(brush, 0, -110, 96, 1.15);
  turned(brush, 0, -284, 0.52, () => paintBloom(brush, 0, 0, 70, darken(COLOURS.pink, 0.2)));
  paintBloom(brush, 0, -284, 64, COLOURS.pink);
  fill(brush, dome, shine(0.1));
  stroke(brush, dome, shine(0.8), 3);
  stroke(brush, 'M-86-200v-90q2-56 46-76M-86-176v8', shine(0.65), 7);
  fill(brush, 'M0-424l14 16-8 15h-12l-8-15z', GOLD.plain);
  box(
    brush,
    -122,
    -114,
    244,
    22,
    across(brush, -122, 122, [GOLD.dark, GOLD.light, GOLD.plain, GOLD.dark]),
    8,
  );
}

/** A conservatory in the moonlight, full of palms, flowers and fireflies. */
export function paintGlasshouse(brush: Brush): void {
  paintSky(brush, FLOOR_Y, [0x0a1a44, 0x0f4664, 0x2c9488]);
  paintStars(brush, 160, [LEFT, TOP, RIGHT, 260]);
  paintMoon(brush, 602, 52, 1.3);
  repeat(LEFT, RIGHT, 90, (x, tree) => fill(brush, oval(x, 400, 70, 50 + ((tree * 29) % 50)), 0x124f58));
  paintPanes(brush);
  paintBricks(brush, 410, 40, 0x4d7478);
  band(brush, 402, 412, IRONWORK);
  band(brush, FLOOR_Y, BOTTOM, TILE);
  repeat(FLOOR_Y + 18, BOTTOM, 36, (y) =>
    repeat(LEFT, RIGHT, 100, (x) => fill(brush, `M${x - 50} ${y}l50-18 50 18-50 18z`, lighten(TILE, 0.13))),
  );
  for (const x of [-280, 96, 690, 1060]) paintPalm(brush, x);
  repeat(LEFT + 20, RIGHT, 130, (x, bush) => paintFan(brush, x, FLOOR_Y + 8, 96 + ((bush * 17) % 40), 1.3));
  mirrored(brush, MIDDLE_X, () => {
    paintVine(brush, -44, 250);
    paintVine(brush, -116, 180);
    paintVine(brush, 240, 110);
    paintLantern(brush, -80, 110);
  });
  at(brush, MIDDLE_X, 540, 1.1, paintPrize);
  [-300, -78, 60, 220, 580, 740, 1080].forEach((x, kind) =>
    paintPot(brush, x, 584 - (kind % 3) * 8, 1.15, kind),
  );
  at(brush, 880, 590, 1, () => {
    stroke(brush, 'M20-36q26 6 0 28M-18-10l-22-28', GOLD.dark, 5);
    stroke(brush, 'M-47-35l12-9', GOLD.plain, 6);
    fillWith(brush, 'M-18-44h36l4 44h-44z', across(brush, -22, 22, [GOLD.plain, GOLD.light, GOLD.dark]), () =>
      box(brush, -22, -32, 44, 3, GOLD.dark),
    );
  });
  scatter(brush, 46, [LEFT, 120, RIGHT, 520], () => {
    glow(brush, 0, 0, 13, LAMPLIGHT, 0.7);
    fill(brush, star(4, 3.5, 1.4), shine(1));
  });
}
