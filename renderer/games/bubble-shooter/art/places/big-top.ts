import { css, darken } from '../../../../theme/colour';
import { GOLD, paintAwning, paintBunting, paintLights } from '../../../../theme/decorations';
import { at, fill, oval, roundedRect, star, stroke, type Brush } from '../../../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  fillWith,
  glow,
  LEFT,
  mirrored,
  repeat,
  RIGHT,
  shadow,
  TOP,
  type Colours,
} from '../../../../theme/scenery';
import { COLOURS } from '../../../../theme/tokens';
import { orbit, spin, stagger, swing } from './motions';
import { glint } from './movers';
import type { LifePicture, Place } from './place';
import { arch, IRON } from './props/buildings';
import { BARK, paintStreaks } from './props/nature';

const [RED, CREAM, BLUE] = [0xe02f48, 0xffefd0, 0x2447b8];
const EAVES_Y = 190;
const RING_Y = 500;
const SHIRTS: Colours = [0xf2b84a, 0x5aa6e8, 0xe86f9a, 0x66c48a, 0xa583e8];
const SKINS: Colours = [0xf2c4a0, 0xb97a52, 0xe0a878, 0x8a5638];

const ACROBAT: LifePicture = {
  width: 36,
  height: 150,
  paint: (brush) => {
    stroke(brush, 'M-9-75L-14 14h28L9-75', GOLD.light, 1.8);
    stroke(brush, 'M-9 14l4 22M9 14L5 36M-2 52l-4 20M2 52l7 19', 0xf2c4a0, 3.6);
    fill(brush, oval(0, 27, 5.5), 0xf2c4a0);
    fill(brush, 'M-6 26a6 6 0 0 1 12 0q-6-4-12 0z', BARK);
    fill(brush, 'M-6 34H6L4 47l9 8h-26l9-8z', 0x56dcff);
  },
};

const CLUB: LifePicture = {
  width: 8,
  height: 22,
  paint: (brush) =>
    fillWith(brush, 'M-1.4-11h2.8Q1-3 4 4q0 7-4 7t-4-7Q-1-3-1.4-11z', CREAM, () =>
      box(brush, -4, 2, 8, 4, RED),
    ),
};

/** The roof's stripes, which fan out from the top of the king pole. */
function paintCanopy(brush: Brush): void {
  band(brush, TOP, EAVES_Y, RED);
  repeat(-2000, 2700, 160, (x) => fill(brush, `M400-260L${x + 40} ${EAVES_Y}h80z`, CREAM));
  repeat(-80, 120, 50, (y) =>
    fill(brush, `M${LEFT} ${TOP}V${y - 60}Q400 ${y + 60} ${RIGHT} ${y - 60}V${TOP}z`, shadow(0.07)),
  );
  paintAwning(brush, [LEFT, EAVES_Y, RIGHT, EAVES_Y + 16], 40, [BLUE, GOLD.plain]);
  band(brush, EAVES_Y - 4, EAVES_Y + 2, GOLD.light);
}

function paintStands(brush: Brush): void {
  repeat(290, 450, 40, (y, row) => {
    const dimness = 0.55 - row * 0.11;
    repeat(LEFT + (row % 2) * 15, 60, 30, (x, seat) => {
      const shirt = darken(cycle(SHIRTS, seat * 2 + row), dimness);
      fill(brush, arch(x - 10, y - 12, 20, 22), shirt);
      fill(brush, oval(x, y - 18, 6, 7), darken(cycle(SKINS, seat * 3 + row * 2), dimness));
      if ((seat + row) % 4 === 0) stroke(brush, `M${x - 8} ${y - 6}l-5-18m21 18l5-18`, shirt, 3.4);
    });
    box(brush, LEFT, y + 4, 60 - LEFT, 10, darken(0xa82a4f, dimness));
  });
}

/** The artists' entrance, against which the acrobat and the clubs stand out. */
function paintEntrance(brush: Brush): void {
  box(brush, 60, EAVES_Y, 680, RING_Y - EAVES_Y, darken(BLUE, 0.5));
  repeat(60, 730, 20, (x) => box(brush, x, EAVES_Y, 8, RING_Y - EAVES_Y, darken(BLUE, 0.4)));
  glow(brush, 400, 340, 80, COLOURS.cyan, 0.3);
}

function paintRing(brush: Brush): void {
  band(brush, RING_Y, BOTTOM, 0xe9b46b);
  band(brush, RING_Y - 38, RING_Y, RED);
  band(brush, RING_Y - 42, RING_Y - 33, CREAM);
  band(brush, RING_Y, RING_Y + 8, shadow(0.2));
  repeat(LEFT, RIGHT, 50, (x) =>
    at(brush, x, RING_Y - 16, 1, () => fill(brush, star(5, 10, 4.4), GOLD.light)),
  );
  paintStreaks(brush, 50, [LEFT, 515, RIGHT, 820], 22, 0xd49850);
}

function paintSpotlight(brush: Brush, fromX: number, toX: number): void {
  fill(brush, `M${fromX} 60L${toX - 62} 572h124z`, css(0xfff6c8, 0.16));
  fill(brush, oval(toX, 572, 62, 16), css(0xfff6c8, 0.6));
}

function paintDrum(brush: Brush): void {
  fillWith(brush, 'M-30-36h60L38 0q-38 10-76 0z', BLUE, () =>
    fill(brush, 'M-38 4l12-38 13 40L0-34 13 6l13-40L38 4z', CREAM),
  );
  fill(brush, oval(0, -36, 31, 6), GOLD.plain);
}

function paintSeal(brush: Brush): void {
  fill(brush, 'M-30-10l10 4Q-4-12-6-40Q-8-58 4-64l4-5 3 6Q22-50 18-26Q18-12 26 0H8L4-4 0 0h-26z', 0x66739e);
  fill(brush, 'M12-48q8 20-4 42q-4-20 4-42z', 0xa9b4d6);
  fill(brush, oval(3, -55, 1.6), IRON);
  fill(brush, oval(8, -68, 2.2), IRON);
  stroke(brush, 'M-6-42q12 6 24 0', RED, 4);
}

function paintElephant(brush: Brush): void {
  const grey = 0x9aa0c8;
  stroke(brush, 'M-28-30V-8M10-30V-8', grey, 18);
  stroke(brush, 'M42-68q24 2 18-34', grey, 11);
  fill(brush, oval(-10, -48, 38, 29), grey);
  fill(brush, 'M-32-72q20-10 38-1v32q-19 9-38 0z', RED);
  stroke(brush, 'M-32-41q19 9 38 0', GOLD.plain, 3);
  fill(brush, oval(26, -70, 22), grey);
  fill(brush, oval(12, -68, 12, 18), 0xe8b0c8);
  fill(brush, oval(34, -75, 2.2), IRON);
  fill(brush, 'M18-90l9-20 8 21z', GOLD.plain);
}

function paint(brush: Brush): void {
  band(brush, EAVES_Y, RING_Y, 0x3a1440);
  mirrored(brush, 400, paintStands);
  paintEntrance(brush);
  paintRing(brush);
  paintCanopy(brush);
  mirrored(brush, 400, () => {
    paintBunting(brush, [LEFT, 40, 28, 70, 40], [GOLD.plain, 0x56dcff, 0x7dffa0]);
    paintLights(brush, [28, 30, 400, 10, 30]);
    fillWith(brush, roundedRect(20, TOP, 16, RING_Y + 30 - TOP, 4), CREAM, () =>
      repeat(TOP, RING_Y + 30, 44, (y) => fill(brush, `M20 ${y}l16-14v22l-16 14z`, BLUE)),
    );
    paintSpotlight(brush, 20, -66);
  });
  paintSpotlight(brush, 400, 400);
  for (const x of [-66, 400, 866]) at(brush, x, 576, x === 400 ? 0.9 : 1.3, paintDrum);
  at(brush, 398, 544, 1, paintSeal);
  mirrored(brush, 400, () => at(brush, -60, 530, 1, paintElephant));
}

/** A circus tent with a full house, an acrobat and a juggling seal between the two boards. */
export const BIG_TOP: Place = {
  paint,
  colour: 0xffd24a,
  life: [
    { picture: ACROBAT, x: 400, y: 290, motions: [swing(0.1, 3, 75)] },
    ...stagger(3, 2.4, { picture: CLUB, x: 402, y: 436, motions: [orbit(17, 26, 2.4), spin(1.2)] }),
    glint(28, 120, 0),
    glint(772, 120, 1.3),
  ],
};
