import { css } from '../../../../../theme/colour';
import { at, fill, oval, star, stroke, type Brush } from '../../../../../theme/paint';
import {
  BOTTOM,
  cycle,
  downward,
  flipped,
  LEFT,
  RIGHT,
  scatter,
  shine,
  turned,
  type Colours,
} from '../../../../../theme/scenery';
import {
  paintCottage,
  paintFence,
  paintHotAirBalloon,
  paintPoplar,
  paintSheep,
  paintWindmill,
} from './props/farm';
import { HORIZON, paintAir, paintBird, paintCloud, paintEach, paintLand } from './props/landscape';

const PETALS: Colours = [0xffffff, 0xffe27a, 0xffb3d4, 0xffffff, 0xc9b3ff];

function paintMorning(brush: Brush): void {
  paintAir(brush, [
    [-400, 0x2566c8],
    [0, 0x3787dc],
    [330, 0x4497e0],
    [450, 0x62a9e2],
    [500, 0xa9cfe4],
    [HORIZON, 0xffe9c0],
  ]);
  const rays = brush.createRadialGradient(0, 0, 0, 0, 0, 760);
  rays.addColorStop(0, css(0xfff3c8, 0.14));
  rays.addColorStop(1, css(0xfff3c8, 0));
  for (const angle of [-1.25, -0.85, -0.45, -0.05, 0.35, 0.75])
    turned(brush, 720, HORIZON, angle, () => fill(brush, 'M0 0L-70-760H70z', rays));
  paintEach(
    brush,
    [
      [170, 190, 1.2],
      [610, 130, 0.9],
      [470, 330, 0.8],
      [90, 400, 0.7],
    ],
    () => paintCloud(brush, 0xffffff, 0.17),
  );
  paintEach(
    brush,
    [
      [110, 522, 1],
      [330, 530, 0.8],
      [560, 520, 0.7],
    ],
    () => paintCloud(brush, 0xfff8ec, 0.75),
  );
  paintEach(
    brush,
    [
      [-140, 50, 1.3],
      [-290, 280, 1.1],
      [930, 340, 1.1],
      [1090, 110, 1.3],
      [120, -90, 1.5],
      [640, -40, 1.2],
      [420, -250, 1.6],
    ],
    () => paintCloud(brush, 0xffffff, 0.9),
  );
  // These stay out of the field, where they would be clicked.
  at(brush, 884, 150, 0.5, () => paintHotAirBalloon(brush, 0xff8f5a));
  at(brush, 1020, 220, 0.8, () => paintHotAirBalloon(brush, 0x9a7bf0));
  at(brush, -230, 130, 0.6, () => paintHotAirBalloon(brush, 0xff7ab2));
  paintEach(
    brush,
    [
      [-84, 270, 0.9],
      [-52, 252, 0.7],
      [-36, 284, 0.6],
      [850, 270, 0.7],
    ],
    () => paintBird(brush, shine(0.9)),
  );
}

function paintFarHills(brush: Brush): void {
  paintLand(
    brush,
    `M${LEFT} 430Q-280 370-140 450T120 520T330 514T560 522T790 510T1000 420T${RIGHT} 440`,
    downward(brush, 420, 560, [0x6f9fd0, 0x93c2c4]),
  );
  paintLand(
    brush,
    `M${LEFT} 480Q-200 440-20 510T260 540T520 536T800 520T${RIGHT} 450`,
    downward(brush, 470, 580, [0x7cbf86, 0x58a672]),
  );
  paintLand(brush, `M${LEFT} 560H240Q380 524 480 548T820 540L${RIGHT} 480`, 0x8ec878);
  at(brush, 590, 556, 0.5, paintCottage);
  paintEach(
    brush,
    [
      [556, 556, 0.3],
      [622, 558, 0.36],
      [636, 558, 0.27],
      [270, 548, 0.22],
      [282, 547, 0.28],
      [1050, 474, 0.6],
      [1076, 470, 0.75],
      [-300, 476, 0.7],
      [-270, 478, 0.5],
    ],
    paintPoplar,
  );
}

function paintPasture(brush: Brush): void {
  const ridge = `M${LEFT} 540Q-200 490-50 524T190 566T460 574T720 556Q790 548 820 510T920 480T${RIGHT} 530`;
  stroke(brush, ridge, 0x9ad468, 5);
  paintLand(brush, ridge, downward(brush, 490, 720, [0x64b554, 0x3d9550, 0x2c7f4e]));
  fill(
    brush,
    'M-80 540C-110 600 60 630-40 720S-120 900-60 1000H120C0 880 40 800 70 720S-70 600-60 540z',
    0xd9bf86,
  );
  scatter(brush, 150, [LEFT, 585, RIGHT, BOTTOM], () =>
    stroke(brush, 'M-4 0l-3-7M0 0v-10M4 0l3-7', 0x267448, 1.6),
  );
  scatter(brush, 170, [110, 580, RIGHT, 860], (_, index) => {
    fill(brush, star(5, 4.4, 2.6), cycle(PETALS, index));
    fill(brush, oval(0, 0, 1.4), 0xf0a030);
  });
  at(brush, -72, 540, 0.85, paintWindmill);
  at(brush, 130, 568, 0.42, paintWindmill);
  at(brush, 1060, 540, 1.3, paintCottage);
  paintEach(
    brush,
    [
      [-190, 540, 1.3],
      [-226, 556, 1],
      [-350, 580, 1.6],
      [990, 530, 1.2],
      [1150, 580, 1.6],
      [40, 560, 0.5],
      [62, 566, 0.4],
    ],
    paintPoplar,
  );
  paintEach(
    brush,
    [
      [660, 590, 0.7],
      [-330, 630, 1.2],
      [990, 620, 1.2],
    ],
    paintFence,
  );
  paintEach(
    brush,
    [
      [250, 590, 0.6],
      [470, 592, 0.5],
      [-170, 610, 1.1],
      [300, 690, 1.3],
    ],
    paintSheep,
  );
  flipped(brush, 400, () =>
    paintEach(
      brush,
      [
        [500, 594, 0.5],
        [10, 585, 0.7],
        [200, 740, 1.4],
      ],
      paintSheep,
    ),
  );
}

/** Green hills with windmills and sheep, under a clear morning sky. */
export function paintMorningMeadow(brush: Brush): void {
  paintMorning(brush);
  paintFarHills(brush);
  paintPasture(brush);
}
