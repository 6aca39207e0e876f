import { css, darken } from '../../theme/colour';
import {
  GOLD,
  LAMPLIGHT,
  paintAwning,
  paintBulb,
  paintBunting,
  paintLights,
  paintStars,
} from '../../theme/decorations';
import { at, fill, oval, star, stroke, TURN, type Brush, type Painter } from '../../theme/paint';
import {
  band,
  BOTTOM,
  box,
  cycle,
  fillWith,
  flipped,
  glow,
  LEFT,
  mirrored,
  paintSky,
  repeat,
  scatter,
  shadow,
  turned,
  type Colours,
} from '../../theme/scenery';
import { COLOURS } from '../../theme/tokens';

/** The side of the field, which the booth frames. */
const SIDE = 500;
const MIDDLE = SIDE / 2;
const FRAME = 26;
const GROUND_Y = 420;
const [RED, CREAM, TEAL] = [0xe23a55, 0xfff0d4, 0x1fa5a8];
const FLAGS: Colours = [COLOURS.yellow, COLOURS.cyan, COLOURS.pink, COLOURS.mint];

function paintBigWheel(brush: Brush): void {
  const steel = 0xf2b8e8;
  stroke(brush, 'M0 0L-62 190M0 0L62 190M-40 122h80', 0x6b3a8f, 7);
  for (const radius of [70, 108, 116]) stroke(brush, oval(0, 0, radius), steel, 2);
  repeat(0, 11, 1, (spoke) => {
    const [x, y] = [112 * Math.cos((spoke * TURN) / 12), 112 * Math.sin((spoke * TURN) / 12)];
    stroke(brush, `M0 0L${x} ${y}m-8 6v12m16 0v-12`, steel, 1.6);
    fill(brush, `M${x - 12} ${y + 7}l12-8 12 8zM${x - 12} ${y + 15}h24l-3 11h-18z`, cycle(FLAGS, spoke));
    paintBulb(brush, x * 0.625, y * 0.625);
  });
  fill(brush, star(8, 16, 8), GOLD.plain);
}

function paintTent(brush: Brush, colour: number): void {
  stroke(brush, 'M0-120v-26', CREAM, 2);
  fill(brush, 'M0-146l22 7-22 7z', GOLD.plain);
  box(brush, -66, -64, 132, 64, CREAM);
  repeat(-66, 50, 24, (x) => box(brush, x, -64, 12, 64, colour));
  fill(brush, 'M0-56Q-6-20-24 0h48Q6-20 0-56z', 0xffb648);
  fillWith(brush, 'M-77-64Q-24-84 0-122Q24-84 77-64z', colour, () =>
    repeat(-55, 40, 44, (x) => fill(brush, `M0-122L${x}-64h22z`, CREAM)),
  );
  paintAwning(brush, [-77, -65, 77, -61], 7, [colour, CREAM]);
}

/** A wooden roller coaster that stands on the origin, with a train about to plunge. */
function paintRollerCoaster(brush: Brush): void {
  const track = 'M-130-60C-70-60-60-260 0-260S70-110 120-110S180-190 220-190S290-40 340-40';
  fillWith(brush, `${track}V0H-130z`, shadow(0.1), () => {
    repeat(-130, 340, 22, (x) => box(brush, x, -260, 2.5, 260, 0x6b3a8f));
    repeat(-240, 0, 30, (y) => stroke(brush, `M-130 ${y}${'l22 14 22-14'.repeat(11)}`, 0x6b3a8f, 1.2));
  });
  stroke(brush, track, CREAM, 5);
  repeat(-0.7, 0.4, 0.42, (angle, car) =>
    turned(brush, 0, -216, angle, () => {
      stroke(brush, 'M-4-60l-4-11M4-60l4-11', 0xf2c4a0, 2);
      fill(brush, oval(0, -63, 3.6), 0xf2c4a0);
      box(brush, -10, -59, 20, 13, cycle(FLAGS, car), 4);
    }),
  );
}

function paintFairground(brush: Brush): void {
  paintSky(brush, GROUND_Y, [0x1c1460, 0x63289a, 0xe0569a, 0xffb06b]);
  paintStars(brush, 130, [LEFT, -380, 900, 170]);
  repeat(LEFT, 900, 46, (x, tree) => fill(brush, oval(x, GROUND_Y, 36, 26 + (tree % 3) * 11), 0x6b2f80));
  band(brush, GROUND_Y, BOTTOM, 0x4a2a6e);
  scatter(brush, 150, [LEFT, GROUND_Y + 16, 900, 800], (_, scrap) =>
    turned(brush, 0, 0, scrap, () => box(brush, 0, 0, 5, 2.4, css(cycle(FLAGS, scrap), 0.55))),
  );
  at(brush, -126, 278, 0.78, paintBigWheel);
  flipped(brush, 618, () => at(brush, 618, GROUND_Y + 2, 1, paintRollerCoaster));
  glow(brush, -112, 470, 90, LAMPLIGHT, 0.35);
  at(brush, -112, 474, 0.8, () => paintTent(brush, RED));
  at(brush, -320, 450, 1.1, () => paintTent(brush, TEAL));
  at(brush, 810, 456, 1.2, () => paintTent(brush, RED));
  // The mascot stands in this pool of light.
  fill(brush, oval(610, 472, 66, 13), css(LAMPLIGHT, 0.3));
  mirrored(brush, MIDDLE, () => {
    paintBunting(brush, [LEFT, -30, -FRAME, 6, 26], FLAGS);
    paintLights(brush, [LEFT, 30, -FRAME, 34, 30]);
  });
}

function paintRoof(brush: Brush): void {
  fillWith(brush, `M-60-70Q150-110 ${MIDDLE}-210Q350-110 560-70z`, RED, () =>
    repeat(-60 + 620 / 13, 520, 1240 / 13, (x) => fill(brush, `M${MIDDLE}-210L${x}-70h${620 / 13}z`, CREAM)),
  );
  paintAwning(brush, [-60, -71, 560, -48], 13, [RED, CREAM]);
  box(brush, -64, -75, 628, 7, GOLD.plain, 3.5);
  at(brush, MIDDLE, -222, 1, () => fill(brush, star(5, 24, 11), GOLD.plain));
}

function paintCounter(brush: Brush): void {
  fill(brush, oval(MIDDLE, 640, 340, 18), shadow(0.35));
  box(brush, -36, SIDE + FRAME, SIDE + 72, 112, TEAL);
  repeat(20, 480, 92, (x) => {
    box(brush, x - 38, 552, 76, 70, darken(TEAL, 0.25), 8);
    at(brush, x, 588, 1, () => fill(brush, star(4, 24, 10), CREAM));
  });
  box(brush, -52, SIDE + FRAME, SIDE + 104, 14, 0xe8a55c, 5);
}

/** The lit frame that hugs the field. */
function paintFrame(brush: Brush): void {
  box(brush, -FRAME - 4, -70, SIDE + 2 * FRAME + 8, SIDE + FRAME + 70, GOLD.plain);
  box(brush, -FRAME, -70, SIDE + 2 * FRAME, SIDE + FRAME + 70, darken(RED, 0.2));
  box(brush, -5, -5, SIDE + 10, SIDE + 10, GOLD.plain, 4);
  box(brush, 0, 0, SIDE, SIDE, COLOURS.black);
  repeat(-15, SIDE + 15, 26.5, (along) => {
    for (const edge of [-15, SIDE + 15]) {
      paintBulb(brush, edge, along);
      paintBulb(brush, along, edge);
    }
  });
}

/** What lies around Balloon Pop's field: a booth with bunting and lights, at a fair at dusk. */
export const paintSurround: Painter = (brush) => {
  paintFairground(brush);
  paintCounter(brush);
  paintFrame(brush);
  paintRoof(brush);
};
