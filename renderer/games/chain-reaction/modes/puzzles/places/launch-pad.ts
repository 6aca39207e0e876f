import { css, darken, lighten } from '../../../../../theme/colour';
import { GOLD, paintLights, paintStars } from '../../../../../theme/decorations';
import { at, fill, oval, stroke, type Brush } from '../../../../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  fillWith,
  glow,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  RIGHT,
  shadow,
  shine,
  TOP,
  turned,
} from '../../../../../theme/scenery';
import { COLOURS } from '../../../../../theme/tokens';
import {
  COPPER,
  FLOOR_Y,
  IRON,
  MIDDLE_X,
  paintBricks,
  paintCrate,
  paintMoon,
  paintSteam,
  paintTown,
} from './props';

const GIRDER = 0xe8743c;
const ROOF = 0x2f3866;
const SCARLET = 0xf0484f;

/** A rocket, 400 px tall, that stands on the origin. */
function paintRocket(brush: Brush, trim: number): void {
  const hull = 'M0-400Q96-280 44-44H-44Q-96-280 0-400z';
  const paintwork = across(brush, -64, 64, [trim, lighten(trim, 0.25), trim, darken(trim, 0.45)]);
  fill(brush, 'M-26-46h52l10 28h-72z', IRON);
  mirrored(brush, 0, () => fill(brush, 'M52-170Q118-120 104 0L88 0Q82-54 40-66z', darken(trim, 0.15)));
  fillWith(brush, hull, across(brush, -64, 64, [0xc9d2f4, 0xffffff, 0xdde2fa, 0x7f88c4]), () => {
    fill(brush, 'M-70-400H70v86q-70 22-140 0z', paintwork);
    fill(brush, 'M-70-112q70 20 140 0v26q-70 20-140 0z', paintwork);
    stroke(brush, 'M-70-312q70 22 140 0M-70-172q70 20 140 0', GOLD.plain, 5);
  });
  box(brush, -5, -140, 10, 140, darken(trim, 0.25), 5);
  fill(brush, oval(0, -240, 33), GOLD.dark);
  fill(brush, oval(0, -241, 29), GOLD.plain);
  fill(brush, oval(0, -240, 22), 0x1f62b0);
  stroke(brush, 'M-13-242q2-11 13-12', shine(0.8), 4);
}

/** A lattice tower, 44 px wide, from a height down to the roof. */
function paintGantry(brush: Brush, left: number, top: number): void {
  repeat(top, FLOOR_Y - 30, 40, (y) =>
    stroke(brush, `M${left} ${y}h44l-44 40m0-40l44 40`, darken(GIRDER, 0.25), 3),
  );
  stroke(brush, `M${left} ${top}V${FLOOR_Y + 10}m44 0V${top}`, GIRDER, 6);
  box(brush, left - 10, top - 6, 64, 8, IRON, 2);
  glow(brush, left + 22, top - 14, 40, SCARLET, 0.7);
  box(brush, left + 16, top - 20, 12, 14, lighten(SCARLET, 0.4), 4);
}

/** A horseshoe magnet that hangs from the origin, and the nuts that it draws up. */
function paintMagnet(brush: Brush): void {
  glow(brush, 0, 84, 60, COLOURS.cyan, 0.45);
  const horseshoe = 'M-34 58V34a34 34 0 0 1 68 0v24H14V34a14 14 0 0 0-28 0v24z';
  fill(brush, horseshoe, across(brush, -34, 34, [lighten(SCARLET, 0.2), SCARLET, darken(SCARLET, 0.25)]));
  for (const x of [-34, 14]) box(brush, x, 56, 20, 16, 0xe6ebff);
  stroke(brush, 'M-24 79q24 18 48 0M-32 86q32 30 64 0', css(COLOURS.cyan, 0.8), 1.8);
  for (const x of [-18, 14])
    at(brush, x, 118 + x / 2, 1, () => stroke(brush, 'M-6 0l3-5h6l3 5-3 5h-6z', GOLD.plain, 3.5));
}

function paintChimney(brush: Brush, x: number): void {
  for (const pot of [-26, 6])
    box(brush, x + pot, 262, 20, 40, across(brush, x + pot, x + pot + 20, [COPPER, darken(COPPER, 0.4)]), 2);
  box(brush, x - 38, 300, 76, 184, 0x73385a);
  repeat(316, 470, 16, (y, row) =>
    stroke(brush, `M${x - 37} ${y}h74m${row % 2 === 0 ? -22 : -50} 0v14`, shadow(0.3), 1.5),
  );
  box(brush, x - 44, 292, 88, 13, 0xa8709a, 2);
  paintSteam(brush, x + 16, 248, 1);
}

function paintPad(brush: Brush): void {
  fill(brush, oval(MIDDLE_X, 534, 210, 36), shadow(0.4));
  fillWith(brush, 'M210 504a190 30 0 0 0 380 0v22a190 30 0 0 1-380 0z', COLOURS.yellow, () =>
    repeat(200, 600, 40, (x) => fill(brush, `M${x} 560l40-60h20l-40 60z`, COLOURS.night)),
  );
  fill(brush, oval(MIDDLE_X, 504, 190, 30), 0x6f7bb8);
  stroke(brush, oval(MIDDLE_X, 504, 150, 21), COLOURS.cyan, 2.5);
  glow(brush, MIDDLE_X, 490, 120, COLOURS.orange, 0.7);
}

/** The roof at night, high over the town, where a rocket waits to start. */
export function paintLaunchPad(brush: Brush): void {
  paintSky(brush, FLOOR_Y, [0x090d3c, 0x16307e, 0x2a72b4, 0x7fdad8]);
  paintStars(brush, 300, [LEFT, TOP, RIGHT, 330]);
  paintMoon(brush, 690, 86, 2);
  stroke(brush, 'M20 250Q50 150 140 112', shine(0.25), 3);
  turned(brush, 140, 112, 1.15, () => at(brush, 0, 0, 0.13, () => paintRocket(brush, COLOURS.violet)));
  paintTown(brush, 344, 0x2b5a9c);
  paintTown(brush, 388, 0x1a2f70);
  mirrored(brush, MIDDLE_X, () => fill(brush, `M150 ${FLOOR_Y}L380 ${TOP}H620z`, css(0xc8f6ff, 0.09)));
  paintBricks(brush, 434, 36, 0x63407a);
  band(brush, 426, 436, 0x9a7cb8);
  band(brush, FLOOR_Y, BOTTOM, ROOF);
  repeat(LEFT, RIGHT, 64, (x) =>
    stroke(brush, `M${x} ${FLOOR_Y}L${MIDDLE_X + (x - MIDDLE_X) * 2.6} ${BOTTOM}`, lighten(ROOF, 0.1), 3),
  );
  for (const x of [-290, 1110]) paintChimney(brush, x);
  paintLights(brush, [-246, 310, 250, 190, 50]);
  paintLights(brush, [450, 250, 960, 290, 46]);
  stroke(brush, 'M294 190h70M294 310h50M294 220l30-30M294 340l30-30', GIRDER, 6);
  paintGantry(brush, 250, 110);
  paintGantry(brush, 950, 110);
  stroke(brush, 'M1020 104H850l122-44 48 44M972 60v44', GIRDER, 5);
  stroke(brush, 'M878 104v70', 0xc9d2f4, 2);
  at(brush, 878, 172, 1, paintMagnet);
  paintPad(brush);
  at(brush, MIDDLE_X, 506, 1.12, () => paintRocket(brush, SCARLET));
  mirrored(brush, MIDDLE_X, () => paintSteam(brush, 268, 508, -1.8));
  fill(brush, oval(-78, 566, 56, 10), shadow(0.4));
  at(brush, -78, 566, 0.48, () => paintRocket(brush, COLOURS.blue));
  [COLOURS.green, COLOURS.pink].forEach((trim, index) =>
    turned(brush, 872 + index * 22, 574, index * 0.5 - 0.25, () =>
      at(brush, 0, 0, 0.17, () => paintRocket(brush, trim)),
    ),
  );
  paintCrate(brush, 882, 606, 52);
  paintCrate(brush, 1060, 560, 70);
}
