import { css } from '../../../../theme/colour';
import { GOLD, LAMPLIGHT, paintStars } from '../../../../theme/decorations';
import { at, fill, oval, star, stroke, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  fillWith,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  shadow,
  shine,
} from '../../../../theme/scenery';
import { stagger, sway, swing, travel } from './motions';
import { flag } from './movers';
import type { LifePicture, Mover, Place } from './place';
import { arch, IRON, paintWindow } from './props/buildings';
import { paintFir, paintRock, paintStreaks, type Spot } from './props/nature';

const SNOW = 0xffffff;
const SNOW_SHADE = 0xb5cdf5;
const PEAK = { x: 66, y: 128 };
/** The cable's middle, and how far it drops for each pixel to the right. */
const CABLE = { x: 732, y: 270, slope: -0.6 };

const CABLE_CAR: LifePicture = {
  width: 42,
  height: 58,
  paint: (brush) => {
    stroke(brush, 'M-6-21L6-27M0-25q6 10 0 20', IRON, 2.6);
    box(brush, -19, -6, 38, 34, 0xe8364a, 8);
    box(brush, -17, -8, 34, 6, SNOW, 3);
    for (const x of [-15, 1]) box(brush, x, 1, 14, 12, 0xd8f3ff, 3);
    box(brush, -19, 17, 38, 3, SNOW);
  },
};

const SNOWFLAKE: LifePicture = {
  width: 10,
  height: 10,
  paint: (brush) => fill(brush, star(6, 5, 1.8), SNOW),
};

/** A mountain with its peak at the origin, 400 px tall: a lit face, a shaded one and a cap of snow. */
function paintMountain(brush: Brush, rock: number, snow: number): void {
  const outline = 'M0 0l34 44 16 6 44 84 22 10 60 110 90 146H-280l100-170 30-10 52-96 24-8 40-72z';
  fillWith(brush, outline, rock, () => {
    fill(brush, 'M-130 0h260v170l-38-12-16 34-28-46-22 58-30-50-30 40-16-44-40 36-40-10z', snow);
    fill(brush, 'M-70 190l-30 70-50 60 70-50zM-20 210l-10 70-30 60 44-54z', shine(0.22));
    fill(brush, 'M0 0l-8 60 22 40-14 60 34 70-16 70 40 100h220V0z', css(0x2a3fa0, 0.27));
  });
}

function paintCloudSea(brush: Brush, y: number, light: number): void {
  repeat(LEFT + (y % 70), RIGHT, 62, (x, heap) =>
    fill(brush, oval(x, y + (heap % 3) * 8, 48, 30 + (heap % 2) * 8), light),
  );
  band(brush, y + 10, y + 130, light);
}

function paintChalet(brush: Brush): void {
  fill(brush, 'M-40 0v-44L0-74l40 30V0z', 0xa8623a);
  repeat(-38, -6, 8, (y) => box(brush, -40, y, 80, 1.4, shadow(0.25)));
  box(brush, 18, -84, 11, 26, 0x77708a);
  stroke(brush, 'M-48-38L0-75l48 37', 0x6b3a2a, 7);
  stroke(brush, 'M-49-44L0-81l49 37', SNOW, 8);
  paintWindow(brush, -28, -34, 18, 17, LAMPLIGHT, 0x6b3a2a);
  fill(brush, arch(6, -32, 19, 32), 0xe8364a);
}

function paintGoat(brush: Brush): void {
  stroke(brush, 'M-12-14V0M-6-14V0M7-14V0M12-14V0', 0x6b5560, 3);
  stroke(brush, 'M16-38q-4-14-15-9', GOLD.dark, 3);
  fill(brush, 'M-19-30l5 3H8l6-13q8-1 13 10l-5 2-1 8-4-7-1 15h-30q-6-6-5-18z', 0xa8846b);
  fill(brush, oval(19, -34, 1.2), IRON);
}

/** The cable, from a pylon in the valley to a station on the second peak. */
function paintCableway(brush: Brush): void {
  const [low, high] = [-104, 136];
  at(brush, CABLE.x, CABLE.y, 1, () => {
    stroke(brush, `M${low} ${low * CABLE.slope}L${high} ${high * CABLE.slope}`, IRON, 1.5);
    at(brush, low, low * CABLE.slope, 1, () =>
      stroke(brush, 'M-14 250L0 0l14 250M-12 2h24M-4 70h8l-11 60h14l-17 60h20', 0x3a4278, 3),
    );
    at(brush, high + 12, high * CABLE.slope + 20, 0.55, paintChalet);
  });
}

function paintSnowfield(brush: Brush): void {
  const edge = `M${LEFT} 500Q-60 470 150 556T560 570T900 500T${RIGHT} 520`;
  fill(brush, `${edge}V${BOTTOM}H${LEFT}z`, 0xf4f9ff);
  stroke(brush, edge, SNOW, 6);
  paintStreaks(brush, 30, [LEFT, 575, RIGHT, 820], 60, SNOW_SHADE);
  for (const [x, y, scale] of [
    [-260, 540, 1.7],
    [-104, 560, 1.7],
    [-48, 590, 1.3],
    [892, 560, 1.8],
    [846, 590, 1.2],
    [1040, 560, 1.5],
  ] satisfies Spot[])
    at(brush, x, y, scale, () => paintFir(brush, 0x1f6b70, SNOW));
  at(brush, 752, 574, 1, paintChalet);
  at(brush, 60, 566, 1.7, () => paintRock(brush, 0x7c86b8));
  at(brush, 60, 534, 1, paintGoat);
}

function paint(brush: Brush): void {
  paintSky(brush, 470, [0x142f9c, 0x2f74e0, 0xb8e6ff]);
  paintStars(brush, 40, [LEFT, -300, RIGHT, 70]);
  for (const [x, y, scale] of [
    [270, 290, 0.6],
    [450, 250, 0.7],
    [640, 310, 0.5],
    [-250, 230, 0.8],
    [1090, 220, 0.8],
  ] satisfies Spot[])
    at(brush, x, y, scale, () => paintMountain(brush, 0x8fb4ee, 0xe0efff));
  at(brush, 880, 170, 0.85, () => paintMountain(brush, 0x6d8fdc, SNOW));
  paintCloudSea(brush, 440, 0xd3e4ff);
  at(brush, PEAK.x, PEAK.y, 1, () => paintMountain(brush, 0x6672b8, SNOW));
  stroke(brush, `M${PEAK.x} ${PEAK.y + 2}v-48`, SNOW, 2.4);
  paintCloudSea(brush, 496, 0xc0d6fb);
  paintCableway(brush);
  paintSnowfield(brush);
}

function snowfall(x: number, seconds: number): Mover[] {
  return stagger(3, seconds, {
    picture: SNOWFLAKE,
    x,
    y: 300,
    motions: [travel(-30, 420, seconds), sway(12, 0, 4)],
  });
}

/** A snowy peak above the clouds, with a flag on top and a cable car on its way. */
export const SUMMIT: Place = {
  paint,
  colour: 0xa8dcff,
  life: [
    flag(PEAK.x, PEAK.y - 47, 0xff4057),
    {
      picture: CABLE_CAR,
      x: CABLE.x,
      y: CABLE.y + 25,
      motions: [travel(90, 90 * CABLE.slope, 9), swing(0.05, 2.6, 25)],
    },
    ...snowfall(60, 17),
    ...snowfall(746, 14),
  ],
};
