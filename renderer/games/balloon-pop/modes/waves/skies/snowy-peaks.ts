import { css, mix } from '../../../../../theme/colour';
import { paintStars } from '../../../../../theme/decorations';
import { at, blend, fill, oval, stroke, type Brush } from '../../../../../theme/paint';
import {
  band,
  BOTTOM,
  downward,
  LEFT,
  repeat,
  RIGHT,
  scatter,
  shine,
  TOP,
} from '../../../../../theme/scenery';
import {
  paintCabin,
  paintCableCar,
  paintFir,
  paintPeak,
  paintPylon,
  paintSnowman,
  STEEL,
} from './props/alps';
import { HORIZON, paintAir, paintEach, paintLand } from './props/landscape';

const RAY_PX = 8;

/** A curtain of light whose hem winds about a height. It is faintest over the field. */
function paintAurora(brush: Brush, hem: number, phase: number, colour: number): void {
  const shades = [
    css(0xb069ff, 0),
    css(mix(colour, 0xb069ff, 0.6), 0.25),
    css(colour, 0.45),
    css(colour),
    css(colour, 0),
  ];
  const light = blend(brush.createLinearGradient(0, -1, 0, 0), ...shades);
  repeat(LEFT - 5 * RAY_PX, RIGHT, RAY_PX / 2, (x) => {
    const beyond = Math.min(1, Math.max(0, Math.abs(x - 400) - 330) / 200);
    const y = hem + 44 * Math.sin(x / 150 + phase) + 14 * Math.sin(x / 53 + 2 * phase) - x * 0.07;
    brush.save();
    brush.globalAlpha = (0.05 + 0.13 * beyond) * (1 + 0.3 * Math.sin(x / 17) * Math.sin(x / 41 + phase));
    brush.transform(1, 0, -22, 170 + 30 * Math.sin(x / 67 + phase), x, y);
    fill(brush, `M0 0h${RAY_PX * 1.5}v-1H0z`, light);
    brush.restore();
  });
}

function paintTwilight(brush: Brush): void {
  paintAir(brush, [
    [-400, 0x141e58],
    [0, 0x1f3c7c],
    [300, 0x25467f],
    [420, 0x3c5094],
    [490, 0x8470b4],
    [HORIZON, 0xf0a8bc],
  ]);
  paintStars(brush, 70, [LEFT, TOP, RIGHT, -10]);
  scatter(brush, 110, [LEFT, 0, RIGHT, 400], () => fill(brush, oval(0, 0, 0.9), shine(0.4)));
  paintAurora(brush, 270, 0.6, 0x3ce8c8);
  paintAurora(brush, 60, 3.4, 0x56c8ff);
}

function paintRange(brush: Brush): void {
  paintEach(
    brush,
    [
      [110, 506, 0.4],
      [290, 516, 0.4],
      [470, 510, 0.4],
      [650, 518, 0.4],
      [-330, 330, 1],
      [1130, 310, 1],
    ],
    () => paintPeak(brush, 0x6a68b0, 0xd4c0e8),
  );
  paintEach(
    brush,
    [
      [200, 494, 0.42],
      [390, 522, 0.36],
      [570, 490, 0.45],
      [730, 508, 0.4],
      [30, 500, 0.45],
    ],
    () => paintPeak(brush, 0x46509c, 0xe4dcf8),
  );
  paintEach(
    brush,
    [
      [-170, 290, 1],
      [980, 270, 1.05],
    ],
    () => paintPeak(brush, 0x3c468e, 0xf0e6fa),
  );
  band(
    brush,
    530,
    600,
    blend(brush.createLinearGradient(0, 530, 0, 600), css(0x9aa4e0, 0), css(0x9aa4e0, 0.7)),
  );
}

function paintCableways(brush: Brush): void {
  stroke(brush, `M-30 400L${LEFT} 215M250 556L480 526`, STEEL, 1.4);
  at(brush, -30, 400, 1.6, paintPylon);
  at(brush, -90, 370, 0.95, paintCableCar);
  at(brush, -300, 265, 0.95, paintCableCar);
  paintEach(
    brush,
    [
      [250, 556, 0.4],
      [480, 526, 0.6],
    ],
    paintPylon,
  );
  at(brush, 380, 539, 0.45, paintCableCar);
}

function paintSnowfield(brush: Brush): void {
  const ridge = `M${LEFT} 520Q-200 500-40 546T240 584T520 582T760 552Q796 538 822 508T920 480T${RIGHT} 520`;
  stroke(brush, ridge, 0xdce4ff, 4);
  paintLand(brush, ridge, downward(brush, 490, 760, [0xb4c2f0, 0x8c9cdc, 0x6c7cc4]));
  scatter(brush, 70, [LEFT, 596, RIGHT, BOTTOM], () =>
    fill(brush, 'M-46 0Q-6-13 46 0Q0-5-46 0z', shine(0.3)),
  );
  at(brush, 660, 588, 0.55, paintCabin);
  paintEach(
    brush,
    [
      [-200, 570, 1.2],
      [1070, 540, 1.2],
    ],
    paintCabin,
  );
  at(brush, -70, 590, 0.8, paintSnowman);
  paintEach(
    brush,
    [
      [40, 580, 0.7],
      [76, 592, 0.55],
      [128, 588, 0.45],
      [590, 592, 0.45],
      [716, 584, 0.6],
      [750, 592, 0.8],
      [-300, 560, 1.5],
      [-356, 590, 1.9],
      [-126, 566, 1],
      [976, 524, 1.2],
      [1160, 580, 1.8],
      [-170, 760, 1.8],
      [180, 800, 1.9],
      [250, 830, 1.4],
      [700, 780, 1.7],
      [1030, 790, 2],
    ],
    paintFir,
  );
}

/** Mountains, cabins and cable cars at twilight, under an aurora. */
export function paintSnowyPeaks(brush: Brush): void {
  paintTwilight(brush);
  paintRange(brush);
  paintCableways(brush);
  paintSnowfield(brush);
}
