import { css, darken, lighten } from '../../theme/colour';
import { GOLD, paintFloorboards, paintGoldBar, paintStars } from '../../theme/decorations';
import { at, fill, stroke, type Brush, type Painter } from '../../theme/paint';
import {
  across,
  band,
  BOTTOM,
  box,
  cycle,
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
  type Colours,
} from '../../theme/scenery';
import { COLOURS } from '../../theme/tokens';
import { FRAME_PX, paintFrame, paintRug } from './frame';
import { paintGauge, paintTelescope } from './instruments';

const [WIDTH, HEIGHT] = [800, 600];
const FLOOR_Y = 470;
const WALL = 0x1b4660;
const WOOD = 0x8a5236;
const GLASS = css(0xd8f6ff, 0.28);
const POTIONS: Colours = [COLOURS.mint, COLOURS.pink, COLOURS.cyan, COLOURS.orange, COLOURS.violet];

/** A conical flask or a tall bottle that stands on the origin. Round ones would look like balls. */
function paintFlask(brush: Brush, index: number): void {
  const outline =
    index % 2 === 0 ? 'M-4-40h8v14L15-4q1 4-3 4h-24q-4 0-3-4L-4-26z' : 'M-3-46h6v9l6 5V0H-9v-32l6-5z';
  glow(brush, 0, -12, 30, cycle(POTIONS, index), 0.35);
  fillWith(brush, outline, GLASS, () => box(brush, -16, -18, 32, 18, cycle(POTIONS, index)));
  stroke(brush, outline, shine(0.65), 1.2);
}

function paintShelf(brush: Brush, left: number, y: number, first: number): void {
  repeat(left + 16, left + 52, 32, (x, flask) => at(brush, x, y, 1, () => paintFlask(brush, first + flask)));
  repeat(left + 66, left + 84, 9, (x, book) =>
    box(brush, x, y - 40 + book * 4, 8, 40 - book * 4, darken(cycle(POTIONS, first + book), 0.35), 1),
  );
  box(brush, left - 2, y, 100, 7, WOOD, 2);
  for (const x of [left + 10, left + 76]) fill(brush, `M${x} ${y + 7}h10l-10 14z`, GOLD.dark);
}

/** A tall window on the night, 92 px wide, about an x. */
function paintNightWindow(brush: Brush, x: number): void {
  const opening = `M${x - 46} 290V76a46 46 0 0 1 92 0V290z`;
  fillWith(brush, opening, downward(brush, 30, 290, [0x0c0a3c, 0x35208a, 0xa04fa8]), () => {
    paintStars(brush, 30, [x - 46, 36, x + 46, 250]);
    fill(brush, `M${x - 46} 290v-26l22-20 24 24 20-14 26 22v14z`, 0x231457);
  });
  stroke(brush, `${opening}M${x - 46} 130h92`, GOLD.dark, 5);
  box(brush, x - 54, 290, 108, 8, WOOD, 2);
}

function paintTeslaCoil(brush: Brush): void {
  glow(brush, 0, -150, 70, COLOURS.cyan, 0.5);
  stroke(brush, 'M-14-158l-14-14 4-10-16-16M12-158l12-18-6-8 16-22M26-148l14 4 2 10', 0xc8f6ff, 2);
  box(brush, -13, -140, 26, 110, across(brush, -13, 13, [0xc9703f, 0xffc090, 0x8a4226]));
  repeat(-134, -34, 6, (y) => box(brush, -13, y, 26, 1.4, shadow(0.35)));
  box(brush, -30, -158, 60, 20, downward(brush, -158, -138, [0xffffff, 0x8f9cc4]), 10);
  box(brush, -36, -34, 72, 34, 0x34507c, 5);
  paintGauge(brush, -14, -17, 0.7);
  for (const y of [-25, -15]) box(brush, 6, y, 22, 5, COLOURS.mint, 2);
}

function paintRoom(brush: Brush): void {
  band(brush, TOP, FLOOR_Y, WALL);
  repeat(LEFT, RIGHT, 50, (x) => box(brush, x, TOP, 24, FLOOR_Y - TOP, lighten(WALL, 0.04)));
  band(brush, 390, FLOOR_Y, darken(WOOD, 0.3));
  repeat(LEFT, RIGHT, 50, (x) => box(brush, x + 6, 404, 38, 54, darken(WOOD, 0.45), 2));
  band(brush, 386, 393, WOOD);
  paintFloorboards(brush, [LEFT, FLOOR_Y, RIGHT, BOTTOM], 0x5c3a44);
}

/** Copper pipes and gauges above the machine, and its cabinet below. */
function paintMachine(brush: Brush): void {
  mirrored(brush, WIDTH / 2, () => {
    const pipes = `M120 0v-50q0-14-14-14H${LEFT}M260 0V${TOP}M0 26h-30q-10 0-10-10v-80`;
    stroke(brush, pipes, 0x8a4226, 14);
    stroke(brush, pipes, 0xe08f55, 7);
    for (const y of [-44, -130]) paintGoldBar(brush, 248, y, 24, 9);
    paintGauge(brush, 186, -FRAME_PX - 14, 1.2);
  });
  paintGauge(brush, WIDTH / 2, -FRAME_PX - 26, 2.2);
  box(brush, -36, HEIGHT + FRAME_PX, WIDTH + 72, 84, 0x34507c, 8);
  repeat(20, 780, 40, (x, lever) => {
    box(brush, x - 2, 638, 4, 48, shadow(0.6), 2);
    box(brush, x - 9, 642 + ((lever * 3) % 5) * 8, 18, 8, darken(cycle(POTIONS, lever), 0.15), 2);
  });
}

/** What lies around Chain Reaction's field: a brass machine in a laboratory at night. */
export const paintSurround: Painter = (brush) => {
  paintRoom(brush);
  for (const x of [-230, 880, 1090]) paintNightWindow(brush, x);
  fill(brush, 'M894 66a19 19 0 1 0 15 27a16 16 0 0 1-15-27z', 0xfff3c0);
  at(brush, 872, 290, 0.85, paintTelescope);
  paintShelf(brush, -128, 252, 0);
  paintShelf(brush, -128, 330, 3);
  for (const y of [150, 240, 330]) paintShelf(brush, -390, y, y / 30);
  paintRug(brush);
  at(brush, -78, 584, 1, paintTeslaCoil);
  repeat(850, 920, 32, (x, flask) =>
    at(brush, x, 586 - (flask % 2) * 10, 1.3, () => paintFlask(brush, flask * 3)),
  );
  paintMachine(brush);
  paintFrame(brush);
};
