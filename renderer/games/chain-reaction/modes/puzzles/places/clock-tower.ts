import { css, darken, lighten } from '../../../../../theme/colour';
import {
  GOLD,
  LAMPLIGHT,
  paintFloorboards,
  paintGoldBar,
  paintStars,
} from '../../../../../theme/decorations';
import { at, fill, oval, stroke, TURN, type Brush } from '../../../../../theme/paint';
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
  shadow,
  shine,
  TOP,
  turned,
} from '../../../../../theme/scenery';
import {
  COPPER,
  FLOOR_Y,
  MIDDLE_X,
  paintBricks,
  paintCrate,
  paintGear,
  paintLantern,
  paintMoon,
  paintTown,
  WOOD,
} from './props';

const STONE = 0x57436f;
const HANDS = 0x3a2447;
const STEEL = 0x7f8fc0;
const DIAL = { y: 236, radius: 178 };

/** The hours, as the strokes of Roman numerals. */
const NUMERALS = ['xii', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x', 'xi'];

function paintNumeral(brush: Brush, numeral: string): void {
  const widthOf = (letter: string): number => (letter === 'i' ? 7 : 14);
  const letters = numeral.split('');
  let x = -letters.reduce((sum, letter) => sum + widthOf(letter), 0) / 2;
  for (const letter of letters) {
    const strokes = { i: 'm3.5 0v24', v: 'm2 0l5 24 5-24' }[letter] ?? 'm2 0l10 24m0-24l-10 24';
    stroke(brush, `M${x} -156${strokes}`, HANDS, 3.2);
    x += widthOf(letter);
  }
}

/** The great dial of glass, lit from behind, about the origin. */
function paintDial(brush: Brush): void {
  const { radius } = DIAL;
  glow(brush, 0, 0, radius * 2.2, LAMPLIGHT, 0.6);
  fill(brush, oval(0, 5, radius + 24), shadow(0.4));
  fill(brush, oval(0, 0, radius + 20), downward(brush, -radius, radius, [GOLD.light, GOLD.plain, GOLD.dark]));
  fill(brush, oval(0, 0, radius + 4), HANDS);
  fill(brush, oval(0, 0, radius), downward(brush, -radius, radius, [0xfff8dc, 0xffd98a]));
  fill(brush, oval(0, 0, 120), css(GOLD.plain, 0.35));
  NUMERALS.forEach((numeral, hour) =>
    turned(brush, 0, 0, (hour * TURN) / 12, () => {
      paintNumeral(brush, numeral);
      stroke(brush, 'M0-20Q40-76 0-120Q-40-76 0-20', css(GOLD.dark, 0.5), 1.5);
      fill(brush, oval(0, -radius - 12, 3), darken(GOLD.dark, 0.3));
    }),
  );
  repeat(1, 60, 1, (minute) =>
    turned(brush, 0, 0, (minute * TURN) / 60, () => box(brush, -1, -radius, 2, 11, HANDS)),
  );
  for (const ring of [120, 167]) stroke(brush, oval(0, 0, ring), HANDS, 2.5);
  turned(brush, 0, 0, -1.0, () => fill(brush, 'M-7 26L-4-62l-12-12L0-108l16 34-12 12L7 26z', HANDS));
  turned(brush, 0, 0, 0.85, () => fill(brush, 'M-6 36L-3-112l-7-9L0-160l10 39-7 9L6 36z', HANDS));
  fill(brush, oval(0, 0, 15), HANDS);
  fill(brush, oval(0, 0, 8), GOLD.plain);
}

/** A bell that hangs from the origin. */
function paintBell(brush: Brush): void {
  box(brush, -5, -200, 10, 210, darken(WOOD, 0.3));
  fill(brush, 'M-6 70h12l3 22q-9 7-18 0z', darken(GOLD.dark, 0.3));
  fill(
    brush,
    'M0 4Q27 4 28 40Q29 62 43 72v7H-43v-7Q-29 62-28 40Q-27 4 0 4z',
    across(brush, -43, 43, [GOLD.dark, GOLD.light, GOLD.plain, GOLD.dark]),
  );
  stroke(brush, 'M-26 28H26M-33 62H33', GOLD.dark, 2);
  box(brush, -22, -6, 44, 13, WOOD, 3);
}

/** An hourglass that stands on the origin. */
function paintHourglass(brush: Brush): void {
  const glass = 'M-22-88q0 30 19 41q-19 11-19 41h44q0-30-19-41q19-11 19-41z';
  glow(brush, 0, -44, 70, LAMPLIGHT, 0.3);
  fillWith(brush, glass, shine(0.22), () =>
    fill(brush, 'M-22-68h44L1-46v22L22-12v6h-44v-6L-1-24v-22z', GOLD.plain),
  );
  stroke(brush, glass, shine(0.7), 1.3);
  for (const x of [-30, 25]) paintGoldBar(brush, x, -90, 5, 86);
  for (const y of [-96, -8]) box(brush, -34, y, 68, 9, lighten(WOOD, 0.15), 3);
}

function paintWindow(brush: Brush, x: number): void {
  const opening = `M${x - 62} 400V190q0-64 62-100q62 36 62 100V400z`;
  stroke(brush, opening, lighten(STONE, 0.2), 22);
  fillWith(brush, opening, downward(brush, 90, 400, [0x0c0a3c, 0x35208a, 0xc463a8]), () => {
    paintStars(brush, 30, [x - 62, 100, x + 62, 320]);
    paintTown(brush, 352, 0x231457);
  });
  stroke(brush, `${opening}M${x} 90V400M${x - 62} 230h124`, HANDS, 4);
}

function paintWeight(brush: Brush, x: number, y: number): void {
  repeat(TOP, y, 11, (link) => stroke(brush, oval(x, link, 2.5, 6), STEEL, 1.6));
  paintGoldBar(brush, x - 11, y, 22, 62);
}

/** The inside of a tower's great clock, among its wheels and bells. */
export function paintClockTower(brush: Brush): void {
  paintBricks(brush, TOP, 72, STONE);
  for (const x of [-270, 1070]) paintWindow(brush, x);
  paintMoon(brush, 1098, 180, 0.9);
  paintFloorboards(brush, [LEFT, FLOOR_Y, RIGHT, BOTTOM], 0x744638);
  mirrored(brush, MIDDLE_X, () => {
    stroke(brush, 'M-156 120L-50 10M-156 120L-262 10', darken(WOOD, 0.3), 18);
    box(brush, -172, TOP, 32, FLOOR_Y - TOP + 6, across(brush, -172, -140, [WOOD, darken(WOOD, 0.4)]));
    paintGear(brush, 170, 356, 96, COPPER);
    paintGear(brush, 196, 104, 62, STEEL);
    paintGear(brush, 66, 222, 62, GOLD.plain);
    paintWeight(brush, 22, 360);
  });
  paintGear(brush, -46, 300, 62, COPPER);
  paintGear(brush, -92, 392, 30, GOLD.plain);
  paintGear(brush, 846, 300, 62, STEEL);
  paintGear(brush, 914, 228, 26, GOLD.plain);
  band(brush, -14, 20, downward(brush, -14, 20, [WOOD, darken(WOOD, 0.4)]));
  for (const x of [72, 878]) at(brush, x, 62, 1, paintBell);
  for (const x of [130, 400, 670]) at(brush, x, -170, 1.4, paintBell);
  for (const x of [-80, 730]) paintLantern(brush, x, 96);
  fill(brush, 'M270 478h260l130 130H140z', css(LAMPLIGHT, 0.16));
  paintGoldBar(brush, 395, 400, 10, 120);
  fill(brush, oval(400, 572, 50, 8), shadow(0.3));
  fill(brush, oval(400, 520, 36), GOLD.dark);
  fill(brush, oval(400, 520, 29), downward(brush, 490, 550, [GOLD.light, GOLD.plain]));
  at(brush, MIDDLE_X, DIAL.y, 1, paintDial);
  at(brush, -78, 580, 1, paintHourglass);
  paintCrate(brush, 884, 592, 58);
  paintCrate(brush, -290, 540, 76);
  paintCrate(brush, 1090, 560, 84);
}
