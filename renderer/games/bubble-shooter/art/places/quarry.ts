import { darken, lighten } from '../../../../theme/colour';
import { at, fill, oval, stroke, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  fillWith,
  flipped,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shadow,
  shine,
  type Colours,
} from '../../../../theme/scenery';
import { swing } from './motions';
import { bird, smoke, wanderer } from './movers';
import type { LifePicture, Place } from './place';
import { IRON } from './props/buildings';
import { BARK, paintClouds, paintFir, paintRock } from './props/nature';

const YELLOW = 0xffc21f;
const BLOCK = 0xf7ead2;
const JIB_Y = 96;

const LOAD: LifePicture = {
  width: 48,
  height: 130,
  paint: (brush) => {
    stroke(brush, 'M0-65V18L-17 36M0 18L17 36', IRON, 1.6);
    box(brush, -4, 10, 8, 10, 0xe0452f, 2);
    at(brush, -3, 64, 0.85, paintBlock);
  },
};

const WAGON: LifePicture = {
  width: 52,
  height: 42,
  paint: (brush) => {
    for (const x of [-9, 9]) at(brush, x, -6 - x / 9, 0.62, () => paintRock(brush, BLOCK));
    fill(brush, 'M-23-6h46L17 13h-34z', 0x2f7f93);
    box(brush, -25, -8, 50, 5, 0x56b0c2, 2);
    for (const x of [-11, 11]) {
      fill(brush, oval(x, 14, 6), IRON);
      fill(brush, oval(x, 14, 2), BLOCK);
    }
  },
};

/** A cut block that lies on the origin. */
function paintBlock(brush: Brush): void {
  box(brush, -23, -28, 46, 28, BLOCK);
  fill(brush, 'M-23-28l7-7h46l-7 7z', 0xffffff);
  fill(brush, 'M23-28l7-7v28l-7 7z', darken(BLOCK, 0.25));
  stroke(brush, 'M-14-28v8M-2-28v8M10-28v8', darken(BLOCK, 0.2), 1.2);
}

/** One step of the pit: a sawn face from a height down, which ends at an x. */
function paintTerrace(brush: Brush, top: number, end: number, colour: number): void {
  const bottom = top + 96;
  fillWith(brush, `M${LEFT} ${top}H${end}l5 30 7 4 4 62H${LEFT}z`, colour, () => {
    repeat(LEFT + (top % 50), end, 58, (x, cut) => {
      box(brush, x, top, 20 + (cut % 3) * 12, 96, cut % 2 === 0 ? shine(0.1) : shadow(0.07));
      stroke(brush, `M${x} ${top + 12}v${18 + (cut % 3) * 9}l5 6v12`, shadow(0.2), 1.4);
    });
    band(brush, top + 38, top + 43, shadow(0.1));
    band(brush, top + 56, bottom, shadow(0.1));
    fill(brush, `M${end - 20} ${top}l10 96h40v-96z`, shadow(0.2));
    band(brush, top, top + 9, lighten(colour, 0.5));
  });
  scatter(brush, 6, [LEFT, top + 2, end - 30, top + 5], () =>
    at(brush, 0, 0, 0.42, () => paintRock(brush, lighten(colour, 0.2))),
  );
}

function paintCrane(brush: Brush): void {
  const [mast, jib] = ['l18-16-18-16'.repeat(12), 'l10-14 10 14'.repeat(13)];
  const lattice = `M791 500V${JIB_Y - 18}l9-36 9 36V500M791 500${mast}M680 ${JIB_Y}h260M690 ${JIB_Y - 14}h240M680 ${JIB_Y}${jib}`;
  stroke(brush, `M700 ${JIB_Y - 14}L800 42l120 40`, IRON, 1.2);
  stroke(brush, lattice, 0x8f3018, 5);
  stroke(brush, lattice, 0xf2552f, 3);
  box(brush, 886, JIB_Y, 40, 26, 0x77708a, 2);
  box(brush, 768, JIB_Y + 2, 42, 32, YELLOW, 6);
  box(brush, 772, JIB_Y + 7, 18, 15, 0x2e5f86, 3);
  box(brush, 716, JIB_Y - 2, 20, 8, IRON, 2);
  box(brush, 776, 494, 48, 16, 0x77708a, 3);
}

function paintDigger(brush: Brush): void {
  fill(brush, oval(0, 0, 74, 7), shadow(0.2));
  stroke(brush, 'M20-44L62-122l42 48', darken(YELLOW, 0.4), 15);
  stroke(brush, 'M20-44L62-122l42 48', YELLOW, 11);
  stroke(brush, 'M36-46l17-42', 0xd9dbe8, 4);
  fill(brush, oval(62, -122, 4), IRON);
  fill(brush, 'M96-80q30-4 26 24q-3 16-22 18l-16 2 6-7-8-2 8-5z', 0x4a4560);
  box(brush, -58, -58, 92, 34, YELLOW, 7);
  box(brush, -58, -34, 92, 8, shadow(0.18));
  fill(brush, 'M-18-56v-36q0-6 6-6h24l16 42z', YELLOW);
  fill(brush, 'M-11-58v-32H8l12 32z', 0x8fdcf0);
  stroke(brush, 'M-44-60v-16M-50-49h20M-50-43h20', IRON, 3);
  box(brush, -56, -25, 104, 25, IRON, 12.5);
  repeat(-42, 36, 19, (x) => fill(brush, oval(x, -12.5, 6.5), 0x8d87a6));
}

function paintRails(brush: Brush): void {
  repeat(LEFT, RIGHT, 24, (x) => box(brush, x, 581, 13, 7, BARK, 1));
  band(brush, 578, 582, 0x6c6684);
}

function paint(brush: Brush): void {
  paintSky(brush, 430, [0x37c3d6, 0xa8eee6, 0xfdf6d0]);
  paintClouds(brush, 0xffffff, 0xd2f1ee, [
    [130, 70, 0.6],
    [640, 170, 0.7],
    [400, -80, 1.1],
    [1040, 20, 1],
  ]);
  fill(brush, 'M150 500V340h90l12-50h110l14 70h70l10-36h90l16 50h120V500z', 0xeec79c);
  const tiers: Colours = [0xe39a5b, 0xd67d47, 0xeaa963, 0xcf7040, 0xe9b677];
  repeat(0, 4, 1, (tier) => {
    paintTerrace(brush, 160 + tier * 72, 30 + tier * 52, cycle(tiers, tier));
    if (tier === 0) return;
    flipped(brush, 400, () => paintTerrace(brush, 190 + tier * 66, -30 + tier * 66, cycle(tiers, tier + 1)));
  });
  for (const x of [-260, -200, 8]) at(brush, x, 162, 0.7, () => paintFir(brush, 0x3f8f5a, 0x62b06a));
  stroke(brush, `M70 304v-84M84 304v-84${'m-14 11h14'.repeat(7)}`, BARK, 2.6);
  band(brush, 500, BOTTOM, 0xf3d7a1);
  band(brush, 500, 510, shadow(0.1));
  scatter(brush, 70, [LEFT, 520, RIGHT, 820], () => at(brush, 0, 0, 0.3, () => paintRock(brush, 0xd9a56e)));
  paintCrane(brush);
  for (const [x, y] of [
    [830, 552],
    [880, 552],
    [854, 524],
    [690, 530],
  ] satisfies [number, number][])
    at(brush, x, y, 1, paintBlock);
  for (const x of [-84, -40, -62]) at(brush, x, 556 + (x % 3) * 6, 1.1, () => paintRock(brush, 0xc98550));
  at(brush, 62, 560, 0.86, paintDigger);
  paintRails(brush);
}

/** A terraced stone pit at noon, with a crane, a digger and a wagon. */
export const QUARRY: Place = {
  paint,
  colour: 0xffd04d,
  life: [
    { picture: LOAD, x: 726, y: JIB_Y + 70, motions: [swing(0.1, 4.4, 65)] },
    wanderer(WAGON, 720, 558, 36, 9),
    ...smoke(24, 492, 0.7),
    bird(80, 110, 0),
  ],
};
