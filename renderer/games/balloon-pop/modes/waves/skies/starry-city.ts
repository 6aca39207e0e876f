import { seedRandom, uniform } from '#shared/engine/random';
import { css } from '../../../../../theme/colour';
import { paintLights, paintStars } from '../../../../../theme/decorations';
import { at, blend, fill, oval, star, stroke, type Brush } from '../../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  glow,
  LEFT,
  repeat,
  RIGHT,
  scatter,
  shine,
  TOP,
  turned,
  type Colours,
} from '../../../../../theme/scenery';
import {
  paintBuilding,
  paintCat,
  paintClockTower,
  paintTelescope,
  paintTownHouse,
  paintWaterTank,
} from './props/city';
import { HORIZON, paintAir, paintEach, paintWisp } from './props/landscape';

const ROOFS: Colours = [0x4a3c88, 0x2f4c8c, 0x64407e, 0x38407e];
const MOONLIGHT = 0xfff0c8;

function paintNight(brush: Brush): void {
  paintAir(brush, [
    [-400, 0x181650],
    [0, 0x2e3080],
    [300, 0x3a388e],
    [440, 0x523c94],
    [HORIZON, 0xa05ca8],
  ]);
  turned(brush, 330, 190, -0.42, () => {
    brush.scale(5, 1);
    glow(brush, 0, 0, 140, 0xa890ff, 0.2);
  });
  turned(brush, 330, 190, -0.42, () =>
    scatter(brush, 260, [-700, -60, 700, 60], () => fill(brush, oval(0, 0, 0.7), shine(0.35))),
  );
  paintStars(brush, 110, [LEFT, TOP, RIGHT, -10]);
  paintStars(brush, 36, [LEFT, 0, -10, 380]);
  paintStars(brush, 36, [810, 0, RIGHT, 380]);
  scatter(brush, 80, [0, 0, 800, 440], (_, index) =>
    fill(brush, index % 8 === 0 ? star(4, 4, 1) : oval(0, 0, 1), shine(0.5)),
  );
  stroke(
    brush,
    'M846 250l70-44',
    blend(brush.createLinearGradient(846, 250, 916, 206), shine(0.9), shine(0)),
    2,
  );
  // A thin crescent, since a full moon would pass for a balloon.
  glow(brush, 672, 150, 110, MOONLIGHT, 0.12);
  turned(brush, 664, 144, 0.5, () =>
    fill(brush, 'M0-36A36 36 0 0 1 0 36A46 46 0 0 0 0-36z', css(MOONLIGHT, 0.85)),
  );
  paintEach(
    brush,
    [
      [690, 186, 0.7],
      [160, 400, 1],
      [560, 440, 0.9],
      [-220, 200, 1.1],
      [1050, 140, 1.2],
    ],
    () => paintWisp(brush, css(0xc0a8ff, 0.11)),
  );
}

/** A row of towers that are low behind the field and rise beside it. */
function paintSkyline(brush: Brush, lowest: number, colour: number, spacing: number): void {
  const random = seedRandom(lowest);
  const step = spacing * 5;
  repeat(LEFT, RIGHT, step, (left, index) => {
    const beyond = Math.min(1, Math.max(0, Math.abs(left + step / 2 - 400) - 400) / 200);
    const top = lowest - uniform(random, 0, 38) - beyond * uniform(random, 110, 240);
    const middle = left + step / 2 - 1;
    if (index % 3 === 0) fill(brush, `M${middle - 10} ${top + 1}v-6h8l2-14 2 14h8v6z`, colour);
    paintBuilding(brush, [left, top, left + step - 2, 620], colour, spacing);
  });
}

function paintTerrace(brush: Brush): void {
  paintBuilding(brush, [810, 584, 1060, BOTTOM], 0x34286a, 30);
  fill(brush, 'M828 482h214l18 104H810z', downward(brush, 494, 586, [0x564896, 0x7460ac]));
  repeat(828, 1042, 15.28, (x) => box(brush, x - 1, 458, 2, 24, 0x8c7cc8));
  stroke(brush, 'M828 458h214M828 482v-108M1042 482v-108', 0x8c7cc8, 3);
  box(brush, 806, 582, 258, 8, 0x9c8cd4, 3);
  paintLights(brush, [828, 376, 1042, 376, 16]);
  at(brush, 910, 570, 0.85, paintTelescope);
  at(brush, 1000, 540, 1, paintWaterTank);
}

/** The rooftops of a city at night, under the moon and the stars. */
export function paintStarryCity(brush: Brush): void {
  paintNight(brush);
  paintSkyline(brush, 536, 0x5c4498, 7);
  paintSkyline(brush, 566, 0x35307a, 10);
  band(brush, 610, BOTTOM, 0x1c1850);
  at(brush, -70, 370, 1, paintClockTower);
  at(brush, 196, 566, 0.5, paintWaterTank);
  repeat(LEFT, RIGHT, 104, (x, index) =>
    at(brush, x, 588 + ((index * 2) % 3) * 7, 0.8, () => paintTownHouse(brush, cycle(ROOFS, index))),
  );
  repeat(LEFT - 40, RIGHT, 182, (x, index) =>
    at(brush, x, 780 + (index % 2) * 30, 1.4, () => paintTownHouse(brush, cycle(ROOFS, index + 1))),
  );
  paintTerrace(brush);
  paintEach(
    brush,
    [
      [-240, 576, 1],
      [1130, 576, 1],
    ],
    paintWaterTank,
  );
  paintEach(
    brush,
    [
      [570, 563, 0.7],
      [-60, 562, 1],
    ],
    paintCat,
  );
}
