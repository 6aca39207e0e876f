import { at, fill, oval, stroke, TURN, type Brush } from '../../../../theme/paint';
import {
  BOTTOM,
  box,
  downward,
  fillWith,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shadow,
  shine,
  turned,
} from '../../../../theme/scenery';
import { spin } from './motions';
import { bird, wanderer } from './movers';
import type { LifePicture, Place } from './place';
import { arch, IRON } from './props/buildings';
import {
  BARK,
  paintBushes,
  paintClouds,
  paintFence,
  paintFoliage,
  paintGrass,
  paintHills,
  paintStreaks,
  paintSun,
  paintTree,
} from './props/nature';

const GRASS = 0x86d14f;
const HUB = { x: 84, y: 226 };

const SAILS: LifePicture = {
  width: 84,
  height: 84,
  paint: (brush) => {
    repeat(0.5, TURN, TURN / 4, (angle) =>
      turned(brush, 0, 0, angle, () => {
        box(brush, 0, -40, 13, 31, 0xfffaf0, 1);
        stroke(brush, 'M0-32h13M0-24h13M0-16h13M13-40v31', 0xc79a6b, 1);
        stroke(brush, 'M0 0v-40', BARK, 2.6);
      }),
    );
    fill(brush, oval(0, 0, 4.5), BARK);
  },
};

const DUCKLING: LifePicture = {
  width: 24,
  height: 22,
  paint: (brush) => at(brush, 0, 7, 0.5, () => paintDuck(brush, 0xffdf4d)),
};

function paintDuck(brush: Brush, colour: number): void {
  fill(brush, oval(0, 2, 23, 4), shine(0.5));
  fill(brush, 'M15-27l9 3-9 4z', 0xff8a26);
  fill(brush, 'M-20-17q9 6 22 1l10-1q10 19-8 19h-10q-14-2-14-19z', colour);
  fill(brush, oval(8, -24, 9.5), colour);
  fill(brush, 'M-11-10q8 1 16-2q-1 11-9 9q-5-1-7-7z', shadow(0.14));
  fill(brush, oval(11, -26, 1.7), IRON);
}

function paintWindmill(brush: Brush): void {
  fillWith(brush, 'M-19 4h38l11 92q-30 8-60 0z', 0xfff1d6, () => {
    box(brush, -32, 36, 64, 10, 0xe9604f);
    fill(brush, 'M8 0h30v104H14z', shadow(0.14));
  });
  fill(brush, 'M-25 8q3-28 25-34q22 6 25 34z', 0xe9604f);
  fill(brush, arch(-9, 70, 18, 30), 0x4f7fc4);
  fill(brush, arch(-4, 50, 8, 12), 0x4f7fc4);
}

/** A flight of stone steps that winds up the mill's hill, smaller as it goes. */
function paintSteps(brush: Brush): void {
  repeat(0, 12, 1, (step) => {
    const x = HUB.x + 30 * Math.sin(step * 0.48) - step;
    at(brush, x, 330 + step * 11 + step * step * 0.8, 0.5 + step * 0.075, () => {
      box(brush, -33, 4, 70, 14, shadow(0.14), 7);
      box(brush, -32, -3, 64, 17, 0xc4a98c, 5);
      box(brush, -32, -6, 64, 11, 0xfdf0d5, 5);
    });
  });
}

function paintSignpost(brush: Brush): void {
  box(brush, -3, -72, 7, 72, BARK, 2);
  fill(brush, 'M-26-66h44l13 11-13 11h-44z', 0xf0b96b);
  stroke(brush, 'M-16-55h30l-6-5m6 5l-6 5', BARK, 2.6);
}

function paintLamb(brush: Brush): void {
  stroke(brush, 'M-10-10l-2 10M-4-10V0M5-10V0M10-10l3 9', IRON, 2.6);
  at(brush, 0, -16, 0.4, () => paintFoliage(brush, 0xffffff));
  fill(brush, 'M10-26q4-5 11-4q9 4 6 11q-8 4-12-4z', IRON);
  fill(brush, oval(21, -25, 1.2), shine(1));
}

function paintBrook(brush: Brush): void {
  const water =
    'M742 392q-70 22-20 50q40 22-50 52q-110 50-50 130q60 90-40 376h460q-90-260-160-380q-50-70-70-110q20-56-52-82q-24-14 2-36z';
  stroke(brush, water, 0xf3e3ae, 9);
  fill(brush, water, downward(brush, 390, 620, [0xb4ecfa, 0x3fb4ec]));
  paintStreaks(brush, 14, [690, 490, 800, 760], 26, shine(0.55));
  repeat(0, 4, 1, (stone) =>
    at(brush, 640 + stone * 46, 584 - stone * 5 + (stone % 2) * 9, 1, () => {
      fill(brush, oval(0, 5, 23, 9), shine(0.45));
      fill(brush, oval(0, 2, 19, 9), 0xa89a94);
      fill(brush, oval(0, -2, 18, 7), 0xefe4d4);
    }),
  );
}

function paint(brush: Brush): void {
  paintSky(brush, 420, [0x4fb4f5, 0x9fe0ff, 0xfff8d8]);
  paintSun(brush, 725, 150, 36, 0xfff08c);
  paintClouds(brush, 0xffffff, 0xd8eefc, [
    [110, 110, 1],
    [-120, 250, 0.9],
    [420, 170, 1.3],
    [665, 235, 0.7],
    [860, 110, 1.1],
    [250, -50, 1],
    [640, -150, 1.3],
    [-270, 60, 1.2],
    [1080, 210, 1],
  ]);
  paintHills(brush, 385, 70, 170, 0xa3dcc0);
  paintHills(brush, 412, 40, 210, 0xb4e47e);
  scatter(brush, 10, [200, 405, RIGHT, 425], () => at(brush, 0, 0, 0.3, () => paintTree(brush, 0x5fbd6c)));
  const millHill = `M${LEFT} 450Q-150 440-40 360T190 350T420 470T${RIGHT} 440V${BOTTOM}H${LEFT}z`;
  fill(brush, millHill, GRASS);
  paintHills(brush, 570, 50, 260, 0x6cc145);
  paintGrass(brush, 110, [LEFT, 460, RIGHT, 800], 0x4ea53a, [0xffffff, 0xffe45c]);
  paintBrook(brush);
  at(brush, HUB.x, HUB.y, 1, paintWindmill);
  paintSteps(brush);
  at(brush, -70, 392, 0.8, () => paintTree(brush, 0x4fb559));
  paintFence(brush, -190, -10, 520, 0xfffaf0);
  at(brush, -34, 452, 1, paintLamb);
  at(brush, 14, 412, 0.7, paintLamb);
  at(brush, 122, 590, 1, paintSignpost);
  at(brush, 868, 480, 1.7, () => paintTree(brush, 0xffb3d1));
  at(brush, -250, 520, 1.9, () => paintTree(brush, 0x4fb559));
  at(brush, 768, 514, 0.95, () => paintDuck(brush, 0xffffff));
  paintBushes(brush, 0x3fa34d, [
    [-100, 600, 1.1],
    [-25, 625, 0.7],
    [930, 600, 1],
  ]);
}

/** A spring morning, with steps up to a windmill and stepping stones across a brook. */
export const FIRST_STEPS: Place = {
  paint,
  colour: 0x9be564,
  life: [
    { picture: SAILS, ...HUB, motions: [spin(12)] },
    wanderer(DUCKLING, 722, 522, 14, 9),
    wanderer(DUCKLING, 698, 534, 16, 11),
    wanderer(DUCKLING, 736, 548, 24, 13),
    bird(715, 280, 0),
    bird(690, 300, 0.5, 0.7),
  ],
};
