import { css, darken } from '../../../../theme/colour';
import { at, fill, oval, star, stroke, type Brush } from '../../../../theme/paint';
import {
  box,
  fillWith,
  LEFT,
  paintSky,
  repeat,
  RIGHT,
  scatter,
  shadow,
  shine,
  TOP,
  turned,
} from '../../../../theme/scenery';
import { flap, stagger, sway, swing, travel } from './motions';
import { wanderer } from './movers';
import type { LifePicture, Place } from './place';
import { IRON } from './props/buildings';
import { paintHills, paintRock, type Spot } from './props/nature';

const SAND = 0x3f8fa8;

const SUBMARINE: LifePicture = {
  width: 92,
  height: 58,
  paint: (brush) => {
    stroke(brush, 'M4-14v-12h9', 0xf2a01e, 4);
    fill(brush, 'M-32 8l-13-14v28z', 0xf2652f);
    box(brush, -10, -18, 24, 14, 0xf2a01e, 4);
    fillWith(brush, oval(4, 8, 41, 19), 0xffcf2e, () => box(brush, -40, 18, 90, 12, shadow(0.16)));
    repeat(-16, 24, 19, (x) => {
      box(brush, x - 6.5, 0, 13, 13, 0xb9761f, 4);
      box(brush, x - 4.5, 2, 9, 9, 0xc8f6ff, 3);
    });
  },
};

const FISH: LifePicture = {
  width: 30,
  height: 18,
  paint: (brush) => {
    fillWith(brush, 'M15 0Q4-15-8-2l-7-5v14l7-5Q4 15 15 0z', 0xff8a3d, () =>
      stroke(brush, 'M-4-9v18M4-9q-3 9 0 18', 0xffffff, 2.6),
    );
    fill(brush, oval(9, -1.5, 1.3), IRON);
  },
};

const JELLYFISH: LifePicture = {
  width: 34,
  height: 52,
  paint: (brush) => {
    repeat(-9, 9, 6, (x) => stroke(brush, `M${x} -6q-5 8 0 15t0 15`, css(0xffc4ec, 0.8), 1.6));
    fill(brush, 'M-16-6C-16-32 16-32 16-6q-4 4-8 0q-4 4-8 0q-4 4-8 0q-4 4-8 0z', css(0xff9ae0, 0.85));
    stroke(brush, 'M-10-13q2-7 8-8', shine(0.7), 2);
  },
};

function paintWhale(brush: Brush): void {
  const body =
    'M-110 6C-112-52-20-50 30-20Q70 4 92-24L82-52q20 4 24 18q12-10 30-6q-8 20-28 22Q84 44 0 44C-60 46-108 38-110 6z';
  fillWith(brush, body, 0x234a9c, () => {
    fill(brush, 'M-112 10q60 14 130 36H-112z', 0x74c4e0);
    stroke(brush, 'M-104 22q40 10 80 20M-94 32l40 11', 0x3f94c4, 1.6);
  });
  fill(brush, 'M-26 24q10 36 42 36q-4-26-16-38z', 0x1a377e);
  fill(brush, oval(-62, 2, 5), shine(1));
  fill(brush, oval(-63, 2, 3), IRON);
  stroke(brush, 'M-92-18q22-22 62-14', shine(0.25), 4);
}

function paintWreck(brush: Brush): void {
  stroke(brush, 'M0-50v-170M-44-180h88M-56-120H56', 0x0a2050, 7);
  fill(brush, 'M-40-176h80q8 24 0 46l-14-12-10 16-16-18-18 14-8-10-14 8q8-20 0-44z', 0x6fb0cc);
  fillWith(brush, 'M-130-84l44 26H60v-26h66Q126 0 84 20H-60Q-110-10-130-84z', 0x4a4a7c, () => {
    repeat(-46, 10, 14, (y) => box(brush, -130, y, 260, 1.6, shadow(0.3)));
    repeat(-60, 90, 36, (x) => box(brush, x, -40, 13, 12, 0x7fe8d8, 2));
  });
}

function paintKelp(brush: Brush, x: number, waves: number, colour: number): void {
  stroke(brush, `M${x} 590${'q14-20 0-40q-14-20 0-40'.repeat(waves)}`, colour, 5);
  repeat(590 - waves * 80, 560, 40, (y) =>
    fill(brush, `M${x} ${y}q4-26 28-30q-2 24-28 30m0 20q-4-26-28-30q2 24 28 30`, colour),
  );
}

function paintCoral(brush: Brush, colour: number): void {
  const branches =
    'M0 0v-30q-20-4-22-30M0-26q18-6 20-24v-16M0-30q-2-20 2-44M-18-44q-14 0-18-12M19-44q14-2 16-14M1-56l-10-14';
  stroke(brush, branches, darken(colour, 0.2), 9);
  at(brush, -1, -1, 1, () => stroke(brush, branches, colour, 6));
}

function paintSponges(brush: Brush): void {
  repeat(-16, 16, 16, (x, tube) => {
    const height = 58 - ((tube + 2) % 3) * 14;
    box(brush, x - 8, -height, 16, height, tube === 1 ? 0xb98cff : 0x9466e8, 7);
    fill(brush, oval(x, 5 - height, 5, 2.5), 0x46278f);
  });
}

function paintSeabed(brush: Brush): void {
  paintHills(brush, 566, 24, 170, SAND);
  scatter(brush, 36, [LEFT, 580, RIGHT, 820], () => at(brush, 0, 0, 0.6, () => paintRock(brush, 0x2a6a94)));
  for (const [x, y, scale] of [
    [30, 580, 1.5],
    [-210, 590, 1.4],
    [880, 584, 1.3],
  ] satisfies Spot[])
    at(brush, x, y, scale, () => paintCoral(brush, 0xff6f91));
  for (const [x, y, scale] of [
    [-60, 596, 1],
    [690, 590, 0.9],
    [1060, 600, 1.4],
  ] satisfies Spot[])
    at(brush, x, y, scale, () => paintCoral(brush, 0xffb04a));
  for (const x of [122, 812]) at(brush, x, 592, 1, paintSponges);
  turned(brush, 752, 582, 0.4, () => {
    stroke(brush, star(5, 12, 4.5), 0xff7a5c, 4);
    fill(brush, star(5, 12, 4.5), 0xffa07a);
  });
}

function paint(brush: Brush): void {
  paintSky(brush, 570, [0x27c4d8, 0x0f78b8, 0x0c4290, 0x0a2a6b]);
  repeat(-300, 1100, 230, (x) => fill(brush, `M${x} ${TOP}h36L${x - 50} 380L${x - 110} 540z`, shine(0.07)));
  scatter(brush, 130, [LEFT, -200, RIGHT, 520], () => box(brush, 0, 0, 2, 2, shine(0.35)));
  for (const x of [-60, 880])
    scatter(brush, 16, [x - 70, 220, x + 60, 300], () =>
      fill(brush, 'M8 0Q2-6-4-1l-4-3v8l4-3Q2 6 8 0z', css(0x9fe8f5, 0.55)),
    );
  at(brush, 770, 140, 1.05, paintWhale);
  paintHills(brush, 520, 90, 150, 0x0c2f74);
  turned(brush, 780, 530, -0.16, paintWreck);
  for (const x of [-300, -112, -18, 170, 640, 920, 1010])
    paintKelp(brush, x, 2 + (Math.abs(x) % 3), x % 4 === 0 ? 0x1f9a86 : 0x177a7c);
  paintSeabed(brush);
}

/** The deep sea, with a whale, a wreck and a small submarine. */
export const DEEP_SEA: Place = {
  paint,
  colour: 0x56dcff,
  life: [
    { picture: SUBMARINE, x: 98, y: 230, motions: [sway(22, 0, 15), sway(0, 9, 4.6), swing(0.05, 4.6)] },
    ...stagger(2, 18, {
      picture: JELLYFISH,
      x: 676,
      y: 320,
      motions: [travel(20, -220, 18), flap('scaleX', 0.75, 1.8)],
    }),
    wanderer(FISH, 90, 400, 52, 10),
    wanderer(FISH, 110, 428, 46, 12),
    wanderer(FISH, 720, 500, 44, 9),
  ],
};
