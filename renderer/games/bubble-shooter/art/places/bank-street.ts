import { css, darken, lighten } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintAwning, paintGoldBar, paintStars } from '../../../../theme/decorations';
import { at, fill, oval, stroke, TURN, type Brush } from '../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  cycle,
  glow,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  shadow,
  shine,
  turned,
} from '../../../../theme/scenery';
import { spin, swing, travel } from './motions';
import { bird, flag } from './movers';
import type { LifePicture, Place } from './place';
import {
  arch,
  IRON,
  paintColumn,
  paintLantern,
  paintMasonry,
  paintSkyline,
  paintWindow,
} from './props/buildings';

const STONE = 0xf0dfbd;
const PAVEMENT_Y = 505;
const CLOCK = { x: 62, y: 196 };

const CLOCK_HAND: LifePicture = {
  width: 4,
  height: 34,
  paint: (brush) => stroke(brush, 'M0 2v-17', IRON, 2.2),
};

const TAXI: LifePicture = {
  width: 76,
  height: 40,
  paint: (brush) => {
    box(brush, -9, -20, 12, 5, 0xfff6d8, 2);
    fill(brush, 'M-36 12q-2-14 12-15q4-13 16-13h10q10 0 16 13q19 1 19 15z', 0xffc62e);
    fill(brush, 'M-18-3q3-9 11-9h2v9zM-2-12h4q7 0 11 9H-2z', 0x2e5f86);
    repeat(-22, 18, 8, (x) => box(brush, x, 1, 4, 3, IRON));
    fill(brush, oval(34, 4, 2.5), shine(1));
    for (const x of [-20, 21]) {
      fill(brush, oval(x, 12, 7.5), IRON);
      fill(brush, oval(x, 12, 3), STONE);
    }
  },
};

const COIN_SIGN: LifePicture = {
  width: 36,
  height: 40,
  paint: (brush) => {
    stroke(brush, 'M-9-19v8M9-19v8', IRON, 1.6);
    box(brush, -17, -12, 34, 30, 0x14595c, 4);
    repeat(-5, 11, 4, (y, coin) => paintGoldBar(brush, -9 + (coin % 2) * 2, y, 17, 3.2));
  },
};

function paintDome(brush: Brush): void {
  box(brush, -52, 128, 104, 60, darken(STONE, 0.15));
  repeat(-42, 34, 19, (x) => fill(brush, arch(x, 138, 9, 22), LAMPLIGHT));
  fill(
    brush,
    'M-54 128C-54 56 54 56 54 128z',
    across(brush, -54, 54, [GOLD.plain, GOLD.light, GOLD.plain, GOLD.dark]),
  );
  stroke(brush, 'M-28 127Q-26 88 0 74Q26 88 28 127M0 127V38', GOLD.dark, 1.8);
  box(brush, -59, 125, 118, 7, STONE, 2);
}

/** The bank, about its middle: a dome, a pediment, six columns and a vault's door. */
function paintBank(brush: Brush): void {
  paintDome(brush);
  paintMasonry(brush, [-138, 240, 138, PAVEMENT_Y], 36, darken(STONE, 0.3));
  glow(brush, 0, 430, 120, LAMPLIGHT, 0.7);
  fill(brush, arch(-28, 350, 56, 126), GOLD.dark);
  fill(brush, arch(-23, 355, 46, 121), GOLD.plain);
  stroke(brush, oval(0, 415, 11), 0x7a4a16, 3);
  stroke(brush, 'M-16 415h32M-8 401l16 28M8 401l-16 28', 0x7a4a16, 2.4);
  for (const x of [-125, -84, -43, 43, 84, 125]) paintColumn(brush, x, 258, 476, 21, STONE);
  fill(brush, 'M-154 234L0 150l154 84z', STONE);
  fill(brush, 'M-118 227L0 162l118 65z', darken(STONE, 0.2));
  box(brush, -148, 234, 296, 25, lighten(STONE, 0.2));
  repeat(-138, 136, 17, (x) => box(brush, x, 242, 7, 9, GOLD.plain, 1));
  repeat(0, 3, 1, (step) =>
    box(brush, -146 - step * 6, 476 + step * 8, 292 + step * 12, 8, darken(STONE, (step % 2) * 0.16)),
  );
  fill(brush, oval(0, CLOCK.y, 24), GOLD.plain);
  fill(brush, oval(0, CLOCK.y, 20), 0xfffbe8);
  repeat(0, 11, 1, (hour) =>
    turned(brush, 0, CLOCK.y, (hour * TURN) / 12, () => box(brush, -0.7, 15, 1.4, 4, IRON)),
  );
  stroke(brush, `M0 ${CLOCK.y}l-9 6`, IRON, 3);
}

/** A town house, 104 px wide, with a shop below and a stepped gable. */
function paintShop(brush: Brush, x: number, top: number, colour: number, awning: number): void {
  fill(brush, `M${x} ${PAVEMENT_Y}V${top}h14v-16h14v-16h12q12-24 24 0h12v16h14v16h14V${PAVEMENT_Y}z`, colour);
  box(brush, x + 97, top, 7, PAVEMENT_Y - top, shadow(0.2));
  fill(brush, arch(x + 46, top - 24, 12, 20), LAMPLIGHT);
  repeat(top + 16, 370, 54, (y, floor) =>
    repeat(x + 13, x + 75, 29, (left, bay) =>
      paintWindow(brush, left, y, 18, 30, (floor * 2 + bay + top) % 4 === 0 ? 0x27507a : LAMPLIGHT, 0xfff4e0),
    ),
  );
  box(brush, x + 5, 428, 94, 77, darken(colour, 0.5));
  box(brush, x + 11, 440, 52, 50, LAMPLIGHT, 2);
  repeat(x + 16, x + 50, 15, (left, ware) => fill(brush, arch(left, 470 - (ware % 2) * 6, 11, 20), awning));
  fill(brush, arch(x + 70, 452, 22, 53), 0xffc96b);
  paintAwning(brush, [x + 2, 420, x + 102, 442], 7, [awning, 0xfff4e0]);
}

function paintStreet(brush: Brush): void {
  band(brush, PAVEMENT_Y, 532, 0x8b93b4);
  band(brush, 532, 539, 0x59618a);
  band(brush, 539, 680, 0x2d3a62);
  paintMasonry(brush, [LEFT, 680, RIGHT, BOTTOM], 70, 0x69729b);
  repeat(LEFT, RIGHT, 76, (x) => box(brush, x, 592, 42, 4, 0xe7dcae, 2));
  repeat(0, 5, 1, (stripe) =>
    fill(brush, `M${822 + stripe * 8} ${545 + stripe * 22}h76l5 11h-77z`, shine(0.7)),
  );
}

function paint(brush: Brush): void {
  paintSky(brush, PAVEMENT_Y, [0x0d4a78, 0x1a8ca6, 0x7fdcc8, 0xfbeeb0]);
  paintStars(brush, 50, [LEFT, -300, RIGHT, 110]);
  paintSkyline(brush, PAVEMENT_Y, 300, 0x3d93a8);
  paintSkyline(brush, PAVEMENT_Y, 190, 0x2a6a90);
  paintStreet(brush);
  for (const x of [-400, -296, -192, 622, 726, 830, 934, 1038, 1142]) {
    const house = Math.round(Math.abs(x) / 104);
    const top = 226 - (house % 2) * 54;
    paintShop(
      brush,
      x,
      top,
      cycle([0xe8806f, 0xe9b955, 0x8d86d8, 0x63b79c], house),
      cycle([0x1f8f8a, 0xd8405a], house),
    );
  }
  at(brush, CLOCK.x, 0, 1, paintBank);
  stroke(brush, 'M700 372h50', IRON, 3);
  for (const x of [-102, 236, 596, 830]) {
    fill(brush, oval(x, 523, 46, 8), css(LAMPLIGHT, 0.35));
    fill(brush, `M${x - 2} 400h4l1 100 5 24h-16l5-24z`, IRON);
    at(brush, x, 384, 1, paintLantern);
  }
}

/** Early evening in town: a domed bank and a row of lit shops. */
export const BANK_STREET: Place = {
  paint,
  colour: 0x5fe0d0,
  life: [
    { picture: CLOCK_HAND, ...CLOCK, motions: [spin(30)] },
    flag(CLOCK.x, 38, 0xe8485f),
    { picture: COIN_SIGN, x: 726, y: 391, motions: [swing(0.14, 3, 19)] },
    { picture: TAXI, x: 88, y: 556, motions: [travel(130, 0, 6)] },
    { picture: TAXI, x: 712, y: 556, headStart: 3, motions: [travel(130, 0, 6)] },
    bird(710, 90, 0, 0.8),
  ],
};
