import { css, lighten, mix } from '../../../../../theme/colour';
import { LAMPLIGHT, paintStars } from '../../../../../theme/decorations';
import { at, fill, type Brush, type Painter } from '../../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  downward,
  glow,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  TOP,
  type Colours,
} from '../../../../../theme/scenery';
import type { Light } from './lights';
import {
  lit,
  paintCloud,
  paintCottage,
  paintFlower,
  paintMill,
  paintOrb,
  paintSheep,
  paintTree,
} from './props';

/** Where the mill stands. */
export const MILL = { x: 690, y: 474 };

const SHORE_Y = 470;
const LEAVES: Colours = [0x4fb868, 0xffb3cf, 0x3aa37a, 0x8fcf5a];
const ROOFS: Colours = [0xf08a6c, 0x6f8fe0, 0xe9b44c];
const PETALS: Colours = [0xffffff, 0xff9ccb, 0xffe46b, 0xb79cff];

type Spot = readonly [x: number, y: number, size: number];

// prettier-ignore
const CLOUDS: readonly Spot[] = [
  [-270, 130, 1.2], [-60, 300, 0.8], [60, 250, 0.6], [370, 190, 0.85], [560, 310, 0.55], [770, 260, 1],
  [1010, 120, 1.3], [1090, 330, 0.7], [160, -40, 1.2], [620, -130, 1.4], [-150, -220, 1], [980, -260, 1],
];

// prettier-ignore
const TREES: readonly Spot[] = [
  [-330, 492, 1.1], [-250, 478, 0.9], [-90, 468, 1.2], [22, 478, 1.15], [178, 506, 0.8], [612, 500, 0.8],
  [772, 476, 1.1], [850, 478, 0.9], [1030, 490, 1.25], [1130, 496, 1],
];

// prettier-ignore
const COTTAGES: readonly Spot[] = [[-170, 478, 1], [78, 490, 1], [132, 504, 0.85], [935, 488, 1.05]];

// prettier-ignore
const SHEEP: readonly Spot[] = [[-210, 530, 1], [52, 536, 1], [100, 546, 0.7], [716, 524, 0.95], [900, 535, 1]];

function place(brush: Brush, spots: readonly Spot[], paint: (index: number) => void): void {
  spots.forEach(([x, y, size], index) => at(brush, x, y, size, () => paint(index)));
}

/** A line of rolling hills whose feet are at a height, and all the ground below it. */
function paintHills(brush: Brush, foot: number, height: number, width: number, colour: number): void {
  let path = `M${LEFT} ${BOTTOM}`;
  repeat(LEFT, RIGHT, 8, (x) => {
    path += `L${x} ${foot - height * (0.55 + 0.3 * Math.sin(x / width) + 0.15 * Math.sin((2.3 * x) / width + 1))}`;
  });
  fill(brush, `${path}V${BOTTOM}z`, colour);
}

function paintLake(brush: Brush, light: Light, horizon: number): void {
  const water = lit(light, 0x58b7e8);
  band(brush, SHORE_Y, 600, downward(brush, SHORE_Y, 570, [mix(horizon, water, 0.35), water]));
  scatter(brush, 26, [230, SHORE_Y + 6, 540, 560], () =>
    box(brush, 0, 0, 30, 2, css(lighten(light.orb.colour, 0.4), 0.45), 1),
  );
}

/** A lake between meadows, with a village and a mill. */
export function valleyPainter(light: Light): Painter {
  const horizon = cycle(light.sky, -1);
  return (brush) => {
    paintSky(brush, SHORE_Y, light.sky);
    paintStars(brush, light.stars, [LEFT, TOP, RIGHT, light.stars]);
    at(brush, light.orb.x, light.orb.y, 1, () => paintOrb(brush, light.orb.colour));
    place(brush, CLOUDS, () => paintCloud(brush, light));
    paintHills(brush, SHORE_Y, 110, 62, mix(lit(light, 0x8a8fe0), horizon, 0.4));
    paintHills(brush, SHORE_Y, 50, 83, mix(lit(light, 0x5fb9a0), horizon, 0.22));
    paintLake(brush, light, horizon);
    const banks = `M${LEFT} 490Q-200 450 0 468T310 580H490Q610 456 760 466T${RIGHT} 490V640H${LEFT}z`;
    fill(brush, banks, downward(brush, 460, 590, [lit(light, 0xa5e07c), lit(light, 0x6cc66e)]));
    place(brush, TREES, (index) => paintTree(brush, light, cycle(LEAVES, index)));
    place(brush, COTTAGES, (index) => paintCottage(brush, light, cycle(ROOFS, index)));
    at(brush, MILL.x, MILL.y, 1, () => paintMill(brush, light));
    place(brush, SHEEP, () => paintSheep(brush, light));
    paintHills(brush, 585, 34, 110, lit(light, 0x4bb068));
    scatter(brush, 260, [LEFT, 588, RIGHT, BOTTOM], (_, index) =>
      paintFlower(brush, light, cycle(PETALS, index)),
    );
    scatter(brush, 50, [LEFT, 580, RIGHT, 606], (_, index) =>
      paintFlower(brush, light, cycle(PETALS, index)),
    );
    if (light.hasLamps) scatter(brush, 46, [LEFT, 500, RIGHT, 680], () => glow(brush, 0, 0, 7, LAMPLIGHT, 1));
  };
}
