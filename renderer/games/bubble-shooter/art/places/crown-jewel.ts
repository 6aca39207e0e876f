import { css, darken, lighten } from '../../../../theme/colour';
import { GOLD, paintAwning, paintCurtain, paintGoldBar } from '../../../../theme/decorations';
import { at, fill, oval, star, stroke, TURN, type Brush } from '../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  fillWith,
  glow,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  TOP,
  turned,
} from '../../../../theme/scenery';
import { flap, swing } from './motions';
import { glint } from './movers';
import type { LifePicture, Mover, Place } from './place';
import { arch, IRON, paintColumn, paintMasonry } from './props/buildings';
import type { Spot } from './props/nature';

const WALL = 0x4a2388;
const VELVET = 0xc2204f;
const FLOOR_Y = 490;
const [CROWN_X, JEWEL_X] = [78, 724];
const TORCH_Y = 96;

const FLAME: LifePicture = {
  width: 24,
  height: 38,
  paint: (brush) => {
    fill(brush, 'M1-19Q4-8 10 2C15 22-15 22-10 3Q-8-3-5-6l2 4Q-3-12 1-19z', 0xff8a26);
    fill(brush, 'M0 0C11 14 3 17 0 17S-10 14 0 0z', 0xfff08c);
  },
};

/** A cut gem about the origin, 100 px wide. */
function paintGem(brush: Brush, colour: number): void {
  fill(brush, 'M-50-10l22-28h56l22 28L0 50z', colour);
  fill(brush, 'M-50-10l22-28 8 28zM0-38l20 28h-40z', lighten(colour, 0.7));
  fill(brush, 'M-28-38H0l-20 28zM-20-10h40L0 50z', lighten(colour, 0.35));
  fill(brush, 'M28-38l22 28H20zM20-10h30L0 50z', darken(colour, 0.25));
}

function paintCrown(brush: Brush): void {
  fill(brush, 'M-42-20C-56-84 56-84 42-20z', VELVET);
  const points = 'M-44-8L-58-66l28 26L-27-78l17 34L0-92l10 48 17-34 3 38 28-26L44-8z';
  fill(brush, points, across(brush, -58, 58, [GOLD.plain, GOLD.light, GOLD.plain, GOLD.dark]));
  mirrored(brush, 0, () => {
    fill(brush, oval(58, -68, 4.5), 0xfff5f0);
    fill(brush, oval(27, -80, 4.5), 0xfff5f0);
    at(brush, 28, -27, 0.15, () => paintGem(brush, 0x2fd68a));
  });
  at(brush, 0, -96, 1, () => fill(brush, star(4, 10, 4), GOLD.light));
  at(brush, 0, -33, 0.28, () => paintGem(brush, 0xff2f5f));
  box(brush, -48, -14, 96, 16, 0xfff5f0, 8);
  repeat(-36, 36, 18, (x) => fill(brush, `M${x} -11l2.5 9h-5z`, IRON));
}

/** A lit alcove about an x, with a pedestal and a cushion. */
function paintAlcove(brush: Brush, x: number, light: number): void {
  fill(brush, arch(x - 92, 140, 184, FLOOR_Y - 140), GOLD.dark);
  fill(brush, arch(x - 89, 143, 178, FLOOR_Y - 143), GOLD.plain);
  fillWith(brush, arch(x - 82, 150, 164, FLOOR_Y - 150), 0x250f52, () => {
    repeat(0, 11, 1, (ray) =>
      turned(brush, x, 300, (ray * TURN) / 12, () => fill(brush, 'M0 0l-24-200h48z', css(light, 0.16))),
    );
    glow(brush, x, 300, 110, light, 0.8);
  });
  paintColumn(brush, x, 372, 520, 62, 0xd9ccf2);
  fill(brush, `M${x - 56} 348q56-12 112 0q8 14 0 26q-56 8-112 0q-8-12 0-26z`, VELVET);
  stroke(brush, `M${x - 58} 386v-22q58 10 116 0v22`, GOLD.plain, 3);
}

function paintTorch(brush: Brush, x: number): void {
  glow(brush, x, TORCH_Y - 18, 70, 0xffa040, 0.55);
  fill(brush, `M${x - 15} ${TORCH_Y}h30l-11 14-4 22-4-22z`, GOLD.plain);
}

function paintHoard(brush: Brush): void {
  fill(brush, 'M-120 0Q-70-10-44-44T30-52Q60-14 120 0q-120 16-240 0z', GOLD.plain);
  fill(brush, 'M30-52Q60-14 120 0q-50 8-100 8q30-24 10-60z', css(GOLD.dark, 0.6));
  repeat(1, 34, 1, (coin) => {
    const depth = Math.sqrt(coin / 34);
    fill(
      brush,
      oval(84 * depth * depth * Math.sin(coin * 2.4) - 2, 66 * depth - 66, 6, 2.6, Math.sin(coin) / 2),
      coin % 3 === 0 ? GOLD.dark : GOLD.light,
    );
  });
  at(brush, -34, -16, 0.2, () => paintGem(brush, 0x2fd68a));
  at(brush, 20, -32, 0.17, () => paintGem(brush, 0xff2f5f));
}

function paintChest(brush: Brush): void {
  fill(brush, 'M-44-48l-4-34q48-22 96 0l-4 34z', 0x5c2a24);
  stroke(brush, 'M-44-48l-4-34q48-22 96 0l-4 34', GOLD.plain, 4);
  at(brush, 0, -45, 0.4, paintHoard);
  box(brush, -46, -46, 92, 46, 0x96482c, 3);
  for (const x of [-46, -7, 36]) paintGoldBar(brush, x, -46, x === -7 ? 14 : 10, x === -7 ? 22 : 46);
}

function paintFloor(brush: Brush): void {
  band(brush, FLOOR_Y, BOTTOM, 0x2c155e);
  repeat(FLOOR_Y + 18, BOTTOM, 36, (y) =>
    fill(brush, `M${LEFT} ${y}${'l40-18 40 18-40 18-40-18m80 0'.repeat(20)}`, 0x5a36a3),
  );
  band(brush, FLOOR_Y - 6, FLOOR_Y + 2, GOLD.dark);
}

function paint(brush: Brush): void {
  paintMasonry(brush, [LEFT, TOP, RIGHT, FLOOR_Y], 76, WALL);
  paintFloor(brush);
  paintAlcove(brush, CROWN_X, 0xffc85a);
  paintAlcove(brush, JEWEL_X, 0x6fe6ff);
  at(brush, CROWN_X, 348, 1.1, paintCrown);
  at(brush, JEWEL_X, 290, 1.2, () => paintGem(brush, 0x3fcfff));
  for (const x of [CROWN_X, JEWEL_X]) paintTorch(brush, x);
  mirrored(brush, 400, () => {
    paintColumn(brush, -190, -100, 520, 70, 0x8f6fd0);
    at(brush, -150, -20, 1.08, () => paintCurtain(brush, VELVET));
  });
  paintAwning(brush, [LEFT, -100, RIGHT, -4], 24, [VELVET]);
  for (const [x, y, scale] of [
    [-70, 580, 1.3],
    [150, 600, 0.8],
    [880, 584, 1.4],
    [660, 596, 0.7],
    [-300, 600, 1.4],
    [1100, 620, 1.2],
  ] satisfies Spot[])
    at(brush, x, y, scale, paintHoard);
  at(brush, 780, 594, 0.9, paintChest);
}

function flame(x: number): Mover {
  return {
    picture: FLAME,
    x,
    y: TORCH_Y - 17,
    headStart: x,
    motions: [swing(0.13, 1.1, -17), flap('scaleX', 0.82, 0.7)],
  };
}

/** A royal treasury by torchlight, with the crown on one side and its jewel on the other. */
export const CROWN_JEWEL: Place = {
  paint,
  colour: 0xffd45c,
  life: [
    flame(CROWN_X),
    flame(JEWEL_X),
    glint(44, 290, 0),
    glint(116, 312, 1.1),
    glint(694, 248, 0.3),
    glint(768, 280, 1.5),
    glint(770, 534, 2.1),
    glint(140, 560, 0.7),
  ],
};
