import { darken, lighten } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT } from '../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  fillWith,
  glow,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  RIGHT,
  shadow,
  shine,
} from '../../../../theme/scenery';
import { flap, patrol, sway } from './motions';
import { flag } from './movers';
import type { LifePicture, Place } from './place';
import { arch, IRON, paintMasonry } from './props/buildings';
import { BARK, paintBushes, paintClouds, paintGrass, paintHills, paintStreaks } from './props/nature';

const STONE = 0xb4b1c9;
const [RED, YELLOW, BLUE] = [0xe0304a, 0xf7b71e, 0x2f62e0];
const GROUND_Y = 540;
const BANNER_WIDTH = 40;

/** The three banners: each one's colour, the colour of its emblem, and the emblem. */
const BANNERS: readonly (readonly [number, number, string])[] = [
  [RED, GOLD.light, 'M-12 8l-2-18 8 7 6-11 6 11 8-7-2 18z'],
  [YELLOW, RED, 'M-11 12V-12h5v5h4v-5h4v5h4v-5h5v24H4V5a4 4 0 0 0-8 0v7z'],
  [BLUE, 0xffffff, 'M0-15l4 10 10 1-8 7 3 11-9-6-9 6 3-11-8-7 10-1z'],
];

const DRAGON: LifePicture = {
  width: 54,
  height: 32,
  paint: (brush) => {
    fill(brush, 'M6 5L-2-15l-5 8-7-3 1 8-4 1 9 8z', 0x8a3fb8);
    fill(brush, 'M-26 2l5 3Q-14 12-4 4Q8 2 12-6l-1-6 5 4 10 3v4l-9 1Q12 14-2 14Q-16 16-23 8l-4 1z', 0x2f9a6a);
    fill(brush, oval(18, -5, 1.1), shine(1));
  },
};

/** Three long banners on one rod, whose left end is the origin. */
function paintBanners(brush: Brush, length: number): void {
  BANNERS.forEach(([cloth, ink, emblem], index) =>
    at(brush, 24 + index * 46, 0, 1, () => {
      const half = BANNER_WIDTH / 2;
      const hem = length + (index % 2) * 26;
      const outline = `M${-half} 0H${half}V${hem}L0 ${hem - 20}L${-half} ${hem}z`;
      at(brush, 4, 5, 1, () => fill(brush, outline, shadow(0.3)));
      fill(
        brush,
        outline,
        across(brush, -half, half, [cloth, lighten(cloth, 0.16), cloth, darken(cloth, 0.22)]),
      );
      stroke(
        brush,
        `M${4 - half} 14H${half - 4}V${hem - 10}L0 ${hem - 26}L${4 - half} ${hem - 10}z`,
        ink,
        1.4,
      );
      at(brush, 0, length * 0.36, 1, () => fill(brush, emblem, ink));
    }),
  );
  stroke(brush, 'M-2 2h144', GOLD.plain, 5);
}

function paintBattlements(brush: Brush, left: number, right: number, top: number, colour: number): void {
  repeat(left, right - 20, 34, (x) => {
    box(brush, x, top - 20, 22, 22, colour);
    box(brush, x, top - 22, 22, 4, lighten(colour, 0.4), 1);
  });
  box(brush, left, top, right - left, 18, colour);
  box(brush, left + 6, top + 18, right - left - 12, 7, shadow(0.25));
}

function paintKeep(brush: Brush, x: number, top: number): void {
  paintMasonry(brush, [x - 80, top, x + 80, GROUND_Y], 32, STONE);
  box(brush, x + 56, top, 24, GROUND_Y - top, shadow(0.2));
  paintBattlements(brush, x - 96, x + 96, top, lighten(STONE, 0.2));
}

function paintTurret(brush: Brush, x: number, top: number, roof: number): void {
  box(
    brush,
    x - 24,
    top,
    48,
    GROUND_Y - top,
    across(brush, x - 24, x + 24, [STONE, lighten(STONE, 0.45), STONE, darken(STONE, 0.3)]),
  );
  stroke(brush, `M${x} ${top - 70}v-30`, IRON, 2);
  fill(
    brush,
    `M${x - 34} ${top}Q${x - 10} ${top - 30} ${x} ${top - 76}Q${x + 10} ${top - 30} ${x + 34} ${top}q-34 9-68 0z`,
    across(brush, x - 30, x + 30, [lighten(roof, 0.25), roof, darken(roof, 0.35)]),
  );
  for (const y of [22, 84]) fill(brush, arch(x - 6, top + y, 12, 24), 0x3b335e);
}

function paintGate(brush: Brush): void {
  fill(brush, arch(-50, -122, 100, 122), lighten(STONE, 0.4));
  fillWith(brush, arch(-40, -112, 80, 112), 0x3b2748, () => {
    glow(brush, 0, 0, 80, LAMPLIGHT, 0.9);
    repeat(-32, 32, 16, (x) => stroke(brush, `M${x}-112v70M-40 ${x - 84}h80`, BARK, 3.5));
  });
  fill(brush, 'M-40 0h80l22 76H-62z', 0xb9803f);
  repeat(10, 70, 12, (y) => box(brush, -40 - y * 0.29, y, 80 + y * 0.58, 1.6, BARK));
  mirrored(brush, 0, () => stroke(brush, 'M-46-84L-60 70', IRON, 1.6));
}

function paint(brush: Brush): void {
  paintSky(brush, 420, [0x62c4b8, 0xc4eec8, 0xfff2c0]);
  paintClouds(brush, 0xfffdf0, 0xd8ecd0, [
    [-90, 70, 0.9],
    [190, 60, 0.6],
    [900, 60, 0.9],
    [420, -70, 1.2],
    [-300, 180, 1],
    [1100, 170, 1.1],
  ]);
  paintHills(brush, 370, 80, 190, 0x8cc9b0);
  paintMasonry(brush, [LEFT, 380, RIGHT, GROUND_Y], 40, darken(STONE, 0.18));
  paintBattlements(brush, LEFT, RIGHT, 380, darken(STONE, 0.08));
  paintTurret(brush, -80, 280, BLUE);
  paintTurret(brush, 40, 136, RED);
  paintTurret(brush, 700, 150, YELLOW);
  paintTurret(brush, 752, 124, BLUE);
  paintTurret(brush, 890, 270, RED);
  band(brush, GROUND_Y, 610, 0x4aa6cf);
  paintStreaks(brush, 26, [LEFT, 556, RIGHT, 600], 36, shine(0.4));
  band(brush, 606, BOTTOM, 0x62b356);
  paintGrass(brush, 80, [LEFT, 622, RIGHT, 820], 0x3f9442, [0xffffff]);
  paintKeep(brush, 60, 200);
  paintKeep(brush, 740, 214);
  band(brush, GROUND_Y - 4, GROUND_Y + 6, 0x62b356);
  at(brush, -12, 236, 1, () => paintBanners(brush, 240));
  at(brush, 668, 250, 1, () => paintBanners(brush, 126));
  at(brush, 738, GROUND_Y, 1, paintGate);
  paintBushes(brush, 0x3f9a55, [
    [-30, 526, 0.6],
    [120, 530, 0.5],
    [-110, 530, 0.45],
    [850, 526, 0.6],
  ]);
}

/** A castle behind its moat, hung with a red, a gold and a blue banner. */
export const THREE_BANNERS: Place = {
  paint,
  colour: 0xff8a8a,
  life: [
    flag(40, 36, RED),
    flag(700, 50, YELLOW),
    flag(752, 24, BLUE),
    {
      picture: DRAGON,
      x: 98,
      y: 112,
      scale: 0.8,
      motions: [patrol(6, 12), sway(0, 7, 2.2), flap('scaleY', 0.8, 0.8)],
    },
  ],
};
