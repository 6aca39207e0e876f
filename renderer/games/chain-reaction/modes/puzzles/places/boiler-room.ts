import { css, darken, lighten } from '../../../../../theme/colour';
import { GOLD, paintGoldBar } from '../../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  downward,
  fillWith,
  glow,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  scatter,
  shadow,
  TOP,
} from '../../../../../theme/scenery';
import { paintGauge } from '../../../instruments';
import {
  COPPER,
  CRIMSON,
  FLOOR_Y,
  IRON,
  MIDDLE_X,
  paintBricks,
  paintLantern,
  paintPipe,
  paintSteam,
  WOOD,
} from './props';

const BRICK = 0x7a3040;
const FIRE = 0xff8a26;
const VERDIGRIS = 0x3fa596;
const COAL = 0x221a34;

/** A riveted tank with a domed top, which stands on the floor about an x. */
function paintTank(brush: Brush, x: number, top: number, half: number, colour: number): void {
  const shell = `M${x - half} ${FLOOR_Y + 6}V${top + half * 0.6}a${half} ${half * 0.6} 0 0 1 ${2 * half} 0V${FLOOR_Y + 6}z`;
  const metal = across(brush, x - half, x + half, [
    darken(colour, 0.3),
    lighten(colour, 0.35),
    colour,
    darken(colour, 0.25),
    darken(colour, 0.55),
  ]);
  fillWith(brush, shell, metal, () =>
    repeat(top + half * 0.6, FLOOR_Y, 104, (y) => {
      box(brush, x - half, y, 2 * half, 14, shadow(0.3));
      repeat(x - half + 9, x + half, 18, (rivet) =>
        fill(brush, oval(rivet, y + 7, 2.6), lighten(colour, 0.55)),
      );
    }),
  );
  box(brush, x - half - 8, FLOOR_Y, 2 * half + 16, 20, IRON, 4);
}

/** The open door of a furnace, whose sill is at the origin. */
function paintFirebox(brush: Brush): void {
  const mouth = 'M-78 0v-74a78 70 0 0 1 156 0V0z';
  const flames =
    'M-78 0q-10-50 14-78q0 26 14 32q-6-44 24-70q-4 34 12 46q2-44 24-62q-2 40 16 58q10-12 10-36q26 30 16 64q12-6 14-28Q86-44 78 0z';
  stroke(brush, mouth, darken(IRON, 0.4), 24);
  stroke(brush, mouth, GOLD.plain, 9);
  fillWith(brush, mouth, downward(brush, -144, 0, [0x4a0f26, 0xd23324]), () => {
    fill(brush, flames, FIRE);
    at(brush, 0, 0, 0.72, () => fill(brush, flames, 0xffce45));
    at(brush, 0, 0, 0.4, () => fill(brush, flames, 0xfff8d0));
    repeat(-60, 60, 24, (x) => box(brush, x - 2.5, -34, 5, 34, COAL));
    box(brush, -78, -26, 156, 5, COAL);
  });
  glow(brush, 0, -50, 300, FIRE, 0.42);
}

function paintValve(brush: Brush, x: number, y: number): void {
  at(brush, x, y, 1, () => {
    stroke(brush, 'M-14-14L14 14M14-14L-14 14', darken(CRIMSON, 0.2), 4);
    stroke(brush, oval(0, 0, 21), darken(CRIMSON, 0.5), 9);
    stroke(brush, oval(0, 0, 21), 0xf0524c, 5.5);
    box(brush, -5, -5, 10, 10, GOLD.plain, 2);
  });
}

/** A heap of coal with a shovel in it, by the middle of its foot. */
function paintCoal(brush: Brush, x: number, y: number): void {
  at(brush, x, y, 1, () => {
    stroke(brush, 'M10-40l22-62', lighten(WOOD, 0.25), 5);
    stroke(brush, 'M32-102l-5-16 19 6z', GOLD.dark, 3.5);
    fillWith(brush, 'M-66 0l12-22 16-6 12-20 22-10 20 10 12 18 20 8L66 0z', COAL, () =>
      scatter(brush, 34, [-58, -56, 58, 0], (_, lump) =>
        fill(brush, 'M-8 2l4-8 9 1 3 7-8-2z', lump % 8 === 3 ? FIRE : lighten(COAL, 0.2)),
      ),
    );
  });
}

function paintPipework(brush: Brush): void {
  paintPipe(brush, `M${LEFT} -70H${RIGHT}M${LEFT} 34H${RIGHT}`, 24, VERDIGRIS);
  repeat(LEFT + 30, RIGHT, 140, (x) => {
    for (const y of [-70, 34]) paintGoldBar(brush, x, y - 16, 10, 32);
  });
  mirrored(brush, MIDDLE_X, () => {
    paintPipe(
      brush,
      `M290 200H206q-26 0-26-26V${TOP}M290 340H140M60 230v-70q0-24-24-24H-246q-24 0-24 24v40`,
      22,
      COPPER,
    );
    paintPipe(brush, 'M-52 34V290q0 18-18 18h-20q-18 0-18 18V470', 15, GOLD.plain);
    paintPipe(brush, 'M20 400H-240', 18, COPPER);
    paintTank(brush, 76, 214, 72, VERDIGRIS);
    paintTank(brush, -280, 180, 84, COPPER);
    paintValve(brush, 206, 340);
    paintValve(brush, -52, 262);
    paintGauge(brush, 76, 316, 1.6);
    paintGauge(brush, -280, 290, 2);
    paintGauge(brush, -96, 110, 1.1);
    paintSteam(brush, 216, 176, 1);
    paintSteam(brush, -104, 292, -0.4);
  });
}

/** A cellar of pipes and tanks, lit by the boiler's fire. */
export function paintBoilerRoom(brush: Brush): void {
  paintBricks(brush, TOP, 56, BRICK);
  band(brush, FLOOR_Y, BOTTOM, 0x37304f);
  repeat(LEFT, RIGHT, 80, (x) =>
    stroke(brush, `M${x} ${FLOOR_Y}L${MIDDLE_X + (x - MIDDLE_X) * 2.6} ${BOTTOM}`, shadow(0.4), 2),
  );
  for (const y of [496, 536, 594, 676, 790]) band(brush, y, y + 2, shadow(0.4));
  for (const x of [-164, 964]) paintLantern(brush, x, 84);
  paintPipework(brush);
  box(brush, 366, TOP, 68, 90 - TOP, across(brush, 366, 434, [IRON, lighten(IRON, 0.3), darken(IRON, 0.4)]));
  paintGoldBar(brush, 356, 56, 88, 18);
  paintTank(brush, MIDDLE_X, 68, 140, COPPER);
  paintGauge(brush, MIDDLE_X, 226, 2.6);
  for (const x of [312, 488]) paintGauge(brush, x, 236, 1.2);
  fill(brush, 'M316 490h168l110 120H206z', downward(brush, 490, 610, [0xb0603c, 0x37304f]));
  at(brush, MIDDLE_X, 452, 1, paintFirebox);
  scatter(brush, 22, [250, 250, 550, 540], () => fill(brush, 'M0-3l2 3-2 3-2-3z', css(0xffce45, 0.9)));
  for (const x of [-84, 200, 1040]) paintCoal(brush, x, 584);
  stroke(brush, 'M858 552q22-40 44 0', GOLD.dark, 3);
  fill(brush, 'M858 552l8-12 12 3 10-7 14 16z', COAL);
  fill(brush, 'M854 550h52l-7 42h-38z', across(brush, 854, 906, [GOLD.dark, GOLD.light, GOLD.dark]));
}
