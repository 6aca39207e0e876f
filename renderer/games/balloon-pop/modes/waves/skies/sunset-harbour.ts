import { css } from '../../../../../theme/colour';
import { paintLights, paintStars } from '../../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  fillWith,
  glow,
  LEFT,
  repeat,
  RIGHT,
  scatter,
  shadow,
  TOP,
  type Colours,
} from '../../../../../theme/scenery';
import {
  paintBarrel,
  paintGabledHouse,
  paintLampPost,
  paintLighthouse,
  paintRocks,
  paintSailboat,
  paintTrawler,
} from './props/harbour';
import { HORIZON, paintAir, paintBird, paintCloud, paintEach, paintWisp } from './props/landscape';

const SUN_X = 440;
const SUNLIGHT = 0xffd98a;
const WALLS: Colours = [0xe88a78, 0x6a8fc4, 0xf0b872, 0xb078b8, 0x5fa8a8];

function paintSunset(brush: Brush): void {
  paintAir(brush, [
    [-400, 0x232466],
    [0, 0x433c92],
    [240, 0x5a3a8e],
    [380, 0x743c88],
    [440, 0xa8548a],
    [490, 0xee8a78],
    [HORIZON, 0xffc47c],
  ]);
  paintStars(brush, 50, [LEFT, TOP, RIGHT, -10]);
  paintEach(
    brush,
    [
      [170, 170, 1.2],
      [640, 230, 1.3],
      [330, 320, 1],
      [720, 370, 0.8],
      [90, 390, 0.9],
    ],
    () => paintWisp(brush, css(0xff9aa8, 0.11)),
  );
  paintEach(
    brush,
    [
      [-150, 250, 1.3],
      [930, 190, 1.2],
      [1090, 330, 1.2],
      [-300, 90, 1.1],
      [560, -60, 1.4],
    ],
    () => paintCloud(brush, 0xff9fa4, 0.6),
  );
  at(brush, SUN_X, HORIZON, 1, () => {
    brush.scale(3, 1);
    glow(brush, 0, 0, 110, SUNLIGHT, 0.8);
  });
  // Only the sun's rim shows, since a whole disc would pass for a gold balloon.
  fill(brush, oval(SUN_X, HORIZON + 36, 68), 0xfff0bc);
  paintEach(
    brush,
    [
      [250, 492, 0.7],
      [600, 478, 0.8],
      [-220, 450, 1.2],
      [520, 512, 0.4],
    ],
    () => paintWisp(brush, css(0xffd2a8, 0.5)),
  );
  paintEach(
    brush,
    [
      [860, 280, 1],
      [896, 300, 0.7],
      [-170, 330, 0.9],
      [-210, 350, 0.7],
    ],
    () => paintBird(brush, 0xffe6d6),
  );
  paintEach(
    brush,
    [
      [330, 500, 0.5],
      [350, 508, 0.4],
      [312, 512, 0.35],
    ],
    () => paintBird(brush, 0x743c78),
  );
}

function paintSea(brush: Brush): void {
  fill(
    brush,
    `M${LEFT} 541V490q90-30 170 6t170 14t130 12t150 19zM560 541q70-8 120-20t120-16t180-60t220-10V541z`,
    0xa45a88,
  );
  band(brush, HORIZON, BOTTOM, downward(brush, HORIZON, 690, [0xc86e8c, 0x5c4494, 0x3a3884, 0x2a2e72]));
  scatter(brush, 60, [LEFT, 546, RIGHT, 620], () => box(brush, -16, 0, 32, 1.6, css(0xffb8a8, 0.4), 1));
  scatter(brush, 110, [LEFT, 620, RIGHT, BOTTOM], () =>
    stroke(brush, 'M-24 0q8 5 16 0q8 5 16 0q8 5 16 0', css(0xb890e0, 0.35), 2),
  );
  repeat(HORIZON + 2, 720, 7, (y, row) => {
    const width = 116 - row * 3.4 - (row % 3) * 14;
    box(
      brush,
      SUN_X - width / 2 + (row % 2 === 0 ? 7 : -7),
      y,
      width,
      2.8,
      css(SUNLIGHT, 0.9 - row * 0.033),
      1.4,
    );
  });
}

function paintQuay(brush: Brush): void {
  repeat(950, RIGHT, 60, (x, index) =>
    at(brush, x, 494, 1, () => paintGabledHouse(brush, 96 + ((index * 2) % 3) * 26, cycle(WALLS, index))),
  );
  fill(brush, `M800 612H${RIGHT}v22H820z`, shadow(0.25));
  fillWith(brush, `M806 580H${RIGHT}v36H806z`, 0x4a3468, () =>
    repeat(806, RIGHT, 34, (x) => stroke(brush, `M${x} 580v18h34m-17 0v18`, shadow(0.35), 1.5)),
  );
  fillWith(brush, `M830 482H${RIGHT}v100H802z`, downward(brush, 490, 582, [0xb87888, 0x8a5c80]), () =>
    scatter(brush, 70, [810, 494, RIGHT, 578], () => box(brush, -8, 0, 16, 4, shadow(0.12), 2)),
  );
  box(brush, 802, 579, RIGHT - 802, 5, 0xd89c98, 2);
  repeat(824, RIGHT, 130, (x) => fill(brush, `M${x - 5} 579v-11h-3q8-10 16 0h-3v11z`, 0x2c1f4e));
  paintLights(brush, [940, 392, RIGHT, 380, 22]);
  at(brush, 940, 504, 1, paintLampPost);
  paintEach(
    brush,
    [
      [896, 560, 1],
      [918, 568, 1],
      [1080, 550, 1],
    ],
    paintBarrel,
  );
}

/** A harbour with its lighthouses and boats, as the sun sinks into the sea. */
export function paintSunsetHarbour(brush: Brush): void {
  paintSunset(brush);
  paintSea(brush);
  at(brush, -72, 546, 1.15, paintLighthouse);
  at(brush, 706, 546, 0.3, paintLighthouse);
  paintEach(
    brush,
    [
      [706, 558, 0.34],
      [-80, 588, 1.05],
      [-190, 604, 0.6],
    ],
    paintRocks,
  );
  paintEach(
    brush,
    [
      [290, 556, 0.34],
      [150, 582, 0.8],
      [-300, 590, 1.2],
    ],
    () => paintSailboat(brush, 0xffb070),
  );
  paintEach(
    brush,
    [
      [556, 552, 0.25],
      [240, 760, 1.4],
    ],
    () => paintSailboat(brush, 0xff9ab4),
  );
  paintQuay(brush);
  paintEach(
    brush,
    [
      [620, 588, 0.62],
      [1020, 660, 1.3],
    ],
    paintTrawler,
  );
}
