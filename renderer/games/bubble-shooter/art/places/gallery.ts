import { css, lighten } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintFloorboards, paintGoldBar, paintStars } from '../../../../theme/decorations';
import { at, fill, oval, roundedRect, stroke, type Brush, type Painter } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  downward,
  fillWith,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  shadow,
  TOP,
} from '../../../../theme/scenery';
import { flap, sway, swing } from './motions';
import { glint, wanderer } from './movers';
import type { LifePicture, Place } from './place';
import { arch, IRON, paintColumn, paintWindow } from './props/buildings';
import { BARK, paintBlossom, paintFir } from './props/nature';

const WALL = 0x17604f;
const FLOOR_Y = 520;
const MARBLE = 0xf3eee6;
const PORTRAIT = { x: 62, y: 262 };

const PUPILS: LifePicture = {
  width: 24,
  height: 8,
  paint: (brush) => mirrored(brush, 0, () => fill(brush, oval(8, 0, 2.2, 3), IRON)),
};

const MOBILE: LifePicture = {
  width: 76,
  height: 80,
  paint: (brush) => {
    stroke(brush, 'M0-40v14M-26-16Q0-34 22-20v16M-26-16v8M4 6Q20-10 30 0v8M4 6v12', MARBLE, 1.3);
    fill(brush, 'M-26-9l11 24h-22z', 0xf2543d);
    fill(brush, 'M30 7l7 10-7 10-7-10z', 0x62b8ff);
    fill(brush, 'M4 17q18 12 0 22q-18-10 0-22z', 0xffd23d);
  },
};

const MOUSE: LifePicture = {
  width: 40,
  height: 20,
  paint: (brush) => {
    stroke(brush, 'M-8 6q-12 2-10-8', 0xffa9b8, 1.4);
    fill(brush, 'M-9 9Q-10-6 3-4Q12-2 19 7l-3 2z', 0xdcd6e6);
    fill(brush, oval(6, -4, 4.5), 0xffa9b8);
    fill(brush, oval(12, 3, 1.2), IRON);
  },
};

/** Paints a picture of a size about the origin, in a gilt frame under a lamp. */
function paintFramed(brush: Brush, width: number, height: number, paintPicture: Painter): void {
  const [x, y] = [-width / 2, -height / 2];
  fill(brush, `M-14 ${y - 22}h28L${26 - x} ${24 - y}H${x - 26}z`, css(LAMPLIGHT, 0.1));
  box(brush, x - 7, y - 5, width + 20, height + 20, shadow(0.35), 3);
  box(brush, x - 10, y - 10, width + 20, height + 20, GOLD.plain, 3);
  stroke(brush, roundedRect(x - 6, y - 6, width + 12, height + 12, 0), GOLD.light, 2);
  box(brush, x - 2.5, y - 2.5, width + 5, height + 5, GOLD.dark);
  fillWith(brush, roundedRect(x, y, width, height, 0), 0xfdf6e3, paintPicture);
  mirrored(brush, 0, () => {
    for (const cornerY of [y - 6, 6 - y])
      at(brush, x - 6, cornerY, 0.7, () => paintBlossom(brush, 4, GOLD.light, GOLD.dark));
  });
  box(brush, -18, y - 26, 36, 6, GOLD.plain, 3);
  box(brush, -11, 18 - y, 22, 8, MARBLE, 1);
}

function paintDuchess(brush: Brush): void {
  box(brush, -50, -60, 100, 130, 0x6b2a4a);
  fill(brush, oval(0, -16, 26, 28), 0x7a3d1e);
  fill(brush, 'M-40 62q2-36 40-40q38 4 40 40z', 0x3f6fd0);
  at(brush, 0, 20, 1, () =>
    repeat(-20, 20, 8, (x) => fill(brush, oval(x, 4 - Math.abs(x) / 4, 5, 8, -x / 30), MARBLE)),
  );
  fill(brush, oval(0, -5, 18, 23), 0xffd9b8);
  fill(brush, 'M-36-20Q-18-30-14-44H14Q18-30 36-20Q0-28-36-20z', IRON);
  fill(brush, 'M8-36Q20-62 36-50Q24-46 8-36z', 0xff8fb0);
  mirrored(brush, 0, () => fill(brush, oval(8, -8, 5.5, 4), 0xffffff));
  stroke(brush, 'M-5 9q5 3 11-1M0-4l2 6h-3', 0xc4605a, 1.5);
}

function paintSunflowers(brush: Brush): void {
  box(brush, -60, -60, 120, 90, 0x8fd3d8);
  box(brush, -60, 30, 120, 40, 0xe9a94a);
  for (const [x, y] of [
    [-18, -10],
    [2, -28],
    [19, -6],
  ] satisfies [number, number][]) {
    stroke(brush, `M0 20L${x} ${y}`, 0x3f8f4a, 2.5);
    at(brush, x, y, 1.5, () => paintBlossom(brush, 10, 0xffc21f, BARK));
  }
  fill(brush, 'M-8 12H8q14 20 2 30h-20q-12-10 2-30z', 0x3456b0);
}

function paintSquares(brush: Brush): void {
  box(brush, -14, -60, 80, 66, 0xe8402f);
  box(brush, -60, 6, 46, 60, 0x2a55c8);
  box(brush, 22, 6, 40, 60, 0xffd23d);
  stroke(brush, 'M-14-60V60M-60 6H60M22 6v54M-60-18h46', IRON, 3.5);
}

function paintSeascape(brush: Brush): void {
  box(brush, -70, -50, 140, 100, downward(brush, -40, 20, [0xffb48a, 0xfff0c0]));
  fill(brush, 'M-70 14q18-14 35 0t35 0t35 0t35 0v40H-70z', 0x2f7fc4);
  fill(brush, 'M0-26L16 2H0zM-3-18V2h-13zM-19 5h40l-7 9h-27z', 0x7a3550);
}

function paintSnowyHill(brush: Brush): void {
  box(brush, -60, -50, 120, 100, 0x24358f);
  paintStars(brush, 14, [-50, -34, 50, 4]);
  fill(brush, 'M-60 22Q-20 0 14 16T60 12v40H-60z', 0xc9dcff);
  for (const x of [-18, 20]) at(brush, x, 24 + x / 5, 0.55, () => paintFir(brush, 0x1f6b70, MARBLE));
}

function paintUrn(brush: Brush): void {
  paintColumn(brush, 0, -76, 0, 34, MARBLE);
  fillWith(brush, 'M-11-76q-24-34 2-54l-5-12h28l-5 12q26 20 2 54z', MARBLE, () => {
    stroke(brush, 'M-24-108l6-7 6 7 6-7 6 7 6-7 6 7 6-7 6 7M-24-96h48M-24-124h48', 0x2a55c8, 3);
    box(brush, 8, -144, 20, 70, shadow(0.14));
  });
}

function paintRoom(brush: Brush): void {
  band(brush, TOP, FLOOR_Y, WALL);
  repeat(LEFT, RIGHT, 40, (x) => box(brush, x, 20, 18, 420, lighten(WALL, 0.05)));
  band(brush, TOP, 20, 0xe6dcc6);
  repeat(LEFT, RIGHT, 160, (x) => paintWindow(brush, x + 20, -150, 120, 110, 0xb9e6f5, MARBLE));
  repeat(LEFT, RIGHT, 18, (x) => box(brush, x, 6, 10, 9, 0xbfae8c));
  band(brush, 20, 25, GOLD.plain);
  band(brush, 440, FLOOR_Y, 0xe6dcc6);
  band(brush, 436, 445, MARBLE);
  repeat(LEFT, RIGHT, 80, (x) => stroke(brush, roundedRect(x + 9, 458, 62, 46, 2), 0xbfae8c, 2));
  paintFloorboards(brush, [LEFT, FLOOR_Y, RIGHT, BOTTOM], 0xb9733c);
  fill(brush, arch(14, FLOOR_Y - 20, 18, 20), IRON);
}

function paintRope(brush: Brush): void {
  repeat(LEFT - 20, RIGHT, 136, (x) => {
    stroke(brush, `M${x} 548q68 52 136 0`, 0xc21f45, 5);
    paintGoldBar(brush, x - 3, 538, 6, 58);
    fill(brush, `M${x - 14} 598q14-12 28 0zM${x} 528l6 8-6 8-6-8z`, GOLD.plain);
  });
}

function paint(brush: Brush): void {
  paintRoom(brush);
  at(brush, PORTRAIT.x, PORTRAIT.y + 8, 1, () => paintFramed(brush, 82, 120, paintDuchess));
  at(brush, 58, 112, 1, () => paintFramed(brush, 78, 52, paintSeascape));
  at(brush, -70, 300, 1, () => paintFramed(brush, 72, 96, paintSquares));
  at(brush, 744, 268, 1, () => paintFramed(brush, 78, 104, paintSunflowers));
  at(brush, 870, 150, 1, () => paintFramed(brush, 72, 72, paintSnowyHill));
  at(brush, -270, 240, 1.6, () => paintFramed(brush, 78, 104, paintSunflowers));
  at(brush, 400, 220, 1.6, () => paintFramed(brush, 110, 70, paintSnowyHill));
  at(brush, 1070, 240, 1.6, () => paintFramed(brush, 110, 70, paintSeascape));
  stroke(brush, 'M742 25v30', MARBLE, 1.3);
  for (const x of [-190, 866]) at(brush, x, 545, 1.5, paintUrn);
  paintRope(brush);
}

/** A picture gallery, where a portrait's eyes wander and a mouse has come to look. */
export const GALLERY: Place = {
  paint,
  colour: 0xf6d06b,
  life: [
    { picture: PUPILS, ...PORTRAIT, motions: [sway(2.8, 0, 5)] },
    { picture: MOBILE, x: 742, y: 94, motions: [flap('scaleX', -1, 12), swing(0.05, 4, 40)] },
    wanderer(MOUSE, 64, 526, 24, 7),
    glint(706, 212, 0),
  ],
};
