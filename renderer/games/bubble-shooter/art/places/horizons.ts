import { css } from '../../../../theme/colour';
import { LAMPLIGHT } from '../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  downward,
  fillWith,
  glow,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  RIGHT,
  shadow,
  shine,
  turned,
} from '../../../../theme/scenery';
import { leap, sway, swing } from './motions';
import { bird, glint } from './movers';
import type { LifePicture, Place } from './place';
import { arch, paintWindow } from './props/buildings';
import { paintClouds, paintRock, paintStreaks, paintSun } from './props/nature';

const HORIZON_Y = 372;
const SUN_X = 762;
const LAMP = { x: 46, y: 218 };

const YACHT: LifePicture = {
  width: 56,
  height: 66,
  paint: (brush) => {
    fill(brush, 'M0-31Q-6-2-23 18H0z', 0xfffaf0);
    fill(brush, 'M3-25Q22-4 24 18H3z', 0xef4f62);
    stroke(brush, 'M1.5-32v54', 0x53355e, 1.8);
    fill(brush, 'M-26 21h53q-5 11-15 11h-28q-8-2-10-11z', 0x53355e);
  },
};

const DOLPHIN: LifePicture = {
  width: 46,
  height: 26,
  paint: (brush) => {
    fill(
      brush,
      'M22 4l-5-2Q12-8 1-7l-7-5 1 6Q-14-3-17 6l-6 2 6 1 2 4 1-6Q-4 1 4 3L2 8l7-4q8 2 13 0z',
      0x39579e,
    );
    fill(brush, oval(13, -1, 1), shine(1));
  },
};

function paintLighthouse(brush: Brush): void {
  fill(brush, 'M0 0L-330-46v80zM0 0L260-38v66z', css(0xfff6c8, 0.22));
  fillWith(brush, 'M-17 20h34l13 190h-60z', 0xfffaf0, () => {
    for (const y of [48, 112, 176]) fill(brush, `M-32 ${y}l64-14v32l-64 14z`, 0xe8435a);
    fill(brush, 'M-32 20H-7l-5 190h-20z', shadow(0.16));
  });
  for (const y of [84, 146]) fill(brush, arch(-4, y, 9, 14), 0x53355e);
  glow(brush, 0, 0, 52, 0xfff6c8, 0.9);
  box(brush, -13, -13, 26, 30, 0xfff3a8);
  stroke(brush, 'M-13-13v30M13-13v30M-23 7h46M-23 7v11M23 7v11', 0x53355e, 1.8);
  box(brush, -26, 16, 52, 6, 0x53355e, 2);
  fill(brush, 'M-19-12Q-12-30-2-31L0-40l2 9Q12-30 19-12z', 0xe8435a);
}

function paintCottage(brush: Brush): void {
  box(brush, -34, -34, 68, 36, 0xfff0e0);
  box(brush, 14, -66, 10, 20, 0xfff0e0);
  fill(brush, 'M-41-32l13-24h56l13 24z', 0xe8435a);
  for (const x of [-23, 8]) paintWindow(brush, x, -24, 14, 14, LAMPLIGHT, 0x53355e);
}

function paintHeadland(brush: Brush): void {
  fill(brush, oval(-100, 566, 270, 22), shine(0.5));
  fillWith(brush, `M${LEFT} 420H88l14 34-8 22 26 30 6 30 20 28Q-100 590 ${LEFT} 570z`, 0x8a5a86, () => {
    fill(brush, 'M60 420h60l40 160H96l-14-60-22-24 10-32z', 0xd98a94);
    repeat(LEFT, 30, 70, (x) => fill(brush, `M${x} 440l22 44-8 34 20 70h-40l-8-80z`, shadow(0.14)));
  });
  fill(brush, `M${LEFT} 396Q-100 400 20 414T100 434Q70 444 40 438T-40 442T-160 440T${LEFT} 446z`, 0x6fbf8a);
  at(brush, 96, 596, 1.1, () => paintRock(brush, 0x8a5a86));
}

function paintIsland(brush: Brush): void {
  fill(brush, 'M-70 0q30-26 62-22q40-4 78 22z', 0xa868a0);
  for (const lean of [-0.25, 0.3])
    turned(brush, lean * 30, -18, lean, () => {
      stroke(brush, 'M0 0q4-22 0-44', 0x7c4a86, 3.5);
      mirrored(brush, 0, () => fill(brush, 'M0-44q18-10 28 8q-14-10-28-8q8-20 22-14q-14 2-22 14z', 0x7c4a86));
    });
}

function paint(brush: Brush): void {
  paintSky(brush, HORIZON_Y, [0x8fa8f0, 0xf9b4d2, 0xffcfb0, 0xfff0b0]);
  paintSun(brush, SUN_X, HORIZON_Y - 14, 66, 0xffe36b);
  paintStreaks(brush, 18, [LEFT, -120, RIGHT, 320], 150, css(0xfff0ea, 0.55));
  paintClouds(brush, 0xffeee6, 0xf9bfd0, [
    [840, 130, 1.1],
    [690, 70, 0.6],
    [-240, 330, 1],
    [330, 366, 0.8],
  ]);
  at(brush, 900, HORIZON_Y + 1, 1, paintIsland);
  band(brush, HORIZON_Y, BOTTOM, downward(brush, HORIZON_Y, 640, [0xf7b8c0, 0x6cc4dc, 0x2b8fc9]));
  paintStreaks(brush, 70, [LEFT, HORIZON_Y + 30, RIGHT, 820], 38, shine(0.3));
  repeat(0, 12, 1, (row) => {
    const half = 62 - row * 3.6 + (row % 2) * 14;
    box(
      brush,
      SUN_X - half + (row % 3) * 5,
      HORIZON_Y + 3 + row * (8 + row * 0.6),
      2 * half,
      3.5,
      css(0xfff6c8, 0.9 - row * 0.05),
      2,
    );
  });
  paintHeadland(brush);
  at(brush, -40, 424, 1, paintCottage);
  at(brush, LAMP.x, LAMP.y, 1, paintLighthouse);
}

/** Sunrise over the open sea, with a lighthouse and a yacht. */
export const HORIZONS: Place = {
  paint,
  colour: 0xffb3c7,
  life: [
    { picture: YACHT, x: 749, y: 400, motions: [sway(5, 0, 13), swing(0.06, 3.6, -28)] },
    { picture: DOLPHIN, x: 748, y: 510, motions: [leap(34, 4)] },
    glint(LAMP.x, LAMP.y, 0),
    bird(750, 220, 0),
    bird(738, 248, 0.4, 0.7),
    bird(52, 110, 1, 0.8),
  ],
};
