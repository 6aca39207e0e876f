import { css, darken, lighten } from '../../../../../theme/colour';
import { GOLD, LAMPLIGHT } from '../../../../../theme/decorations';
import { at, fill, oval, stroke, TURN, type Brush } from '../../../../../theme/paint';
import {
  band,
  box,
  glow,
  LEFT,
  repeat,
  RIGHT,
  shadow,
  shine,
  TOP,
  turned,
} from '../../../../../theme/scenery';

/** Where the wall meets the floor in every room, so that the mascot stands on it. */
export const FLOOR_Y = 470;

/** The x of the middle of the field. */
export const MIDDLE_X = 400;

/** The colours of what the house is made of. */
export const [WOOD, COPPER, IRON, CRIMSON] = [0x8a5236, 0xd9804a, 0x39406a, 0xc4403f];

/** Paints a wall of bricks or stones from a height down to the floor, across the whole scenery. */
export function paintBricks(brush: Brush, top: number, length: number, colour: number): void {
  const height = length / 2;
  band(brush, top, FLOOR_Y, darken(colour, 0.3));
  repeat(top, FLOOR_Y - 1, height, (y, row) =>
    repeat(LEFT - (row % 2) * height, RIGHT, length, (x, brick) => {
      const shade = ((row * row * 3 + brick * brick + row * brick * 5) % 7) / 45;
      box(brush, x + 1, y + 1, length - 2, Math.min(height - 2, FLOOR_Y - y), darken(colour, shade));
    }),
  );
}

/** Paints a cogwheel with five spokes. Its teeth are the same size at any radius, so that wheels mesh. */
export function paintGear(brush: Brush, x: number, y: number, radius: number, colour: number): void {
  const teeth = Math.round(radius / 4.4);
  const rim = Math.max(7, radius * 0.2);
  const paintWheel = (ink: number): void => {
    repeat(1, teeth, 1, (tooth) =>
      turned(brush, 0, 0, (tooth * TURN) / teeth, () => fill(brush, `M-8 ${2 - radius}l3-13h10l3 13z`, ink)),
    );
    repeat(1, 5, 1, (spoke) =>
      turned(brush, 0, 0, radius + (spoke * TURN) / 5, () =>
        box(brush, -rim * 0.35, 0, rim * 0.7, radius - 2, ink),
      ),
    );
    stroke(brush, oval(0, 0, radius - rim / 2), ink, rim);
    fill(brush, oval(0, 0, radius * 0.26), ink);
  };
  at(brush, x + 3, y + 4, 1, () => paintWheel(darken(colour, 0.6)));
  at(brush, x, y, 1, () => {
    paintWheel(colour);
    stroke(brush, oval(0, 0, radius - rim * 0.4), lighten(colour, 0.3), 1.6);
    fill(brush, oval(0, 0, radius * 0.11), darken(colour, 0.55));
  });
}

/** Paints a pipe along a path. */
export function paintPipe(brush: Brush, path: string, width: number, colour: number): void {
  stroke(brush, path, darken(colour, 0.5), width);
  at(brush, -width * 0.08, -width * 0.08, 1, () => stroke(brush, path, colour, width * 0.64));
  at(brush, -width * 0.18, -width * 0.18, 1, () => stroke(brush, path, lighten(colour, 0.45), width * 0.16));
}

/** Paints a lit lantern about a point, on a chain from above. */
export function paintLantern(brush: Brush, x: number, y: number): void {
  glow(brush, x, y, 120, LAMPLIGHT, 0.42);
  box(brush, x - 1, TOP, 2, y - TOP - 24, GOLD.dark);
  at(brush, x, y, 1, () => {
    fill(brush, 'M-14-14h28L10 16h-20z', LAMPLIGHT);
    fill(brush, 'M0-7q8 12 0 17q-8-5 0-17z', shine(1));
    stroke(brush, 'M-14-14L-10 16h20L14-14', GOLD.dark, 2.5);
    fill(brush, 'M-19-13L0-29l19 16zM-12 16h24l-8 7h-8z', GOLD.dark);
  });
}

/** Paints a wooden crate, by the middle of its foot. */
export function paintCrate(brush: Brush, x: number, y: number, size: number): void {
  at(brush, x, y, size / 60, () => {
    box(brush, -30, -60, 60, 60, darken(WOOD, 0.15));
    repeat(-18, 18, 12, (plank) => box(brush, plank, -60, 1, 60, shadow(0.4)));
    stroke(brush, 'M-27-3V-57H27V-3zM-27-3L27-57', lighten(WOOD, 0.2), 7);
  });
}

/** Paints a crescent moon with its glow. */
export function paintMoon(brush: Brush, x: number, y: number, scale: number): void {
  glow(brush, x, y, 70 * scale, 0xfff3c0, 0.3);
  at(brush, x, y, scale, () => fill(brush, 'M3-19a19 19 0 1 0 15 27a16 16 0 0 1-15-27z', 0xfff3c0));
}

/** Paints the town's roofs and lit windows, from about a height down to the floor. */
export function paintTown(brush: Brush, top: number, colour: number): void {
  repeat(LEFT - (top % 50), RIGHT, 58, (x, house) => {
    const eaves = top + ((house * house * 7 + top) % 46);
    const gable = house % 5 === 2 ? 62 : 22;
    fill(
      brush,
      `M${x} ${FLOOR_Y}V${eaves}l29-${gable} 30 ${gable}V${FLOOR_Y}zM${x + 42} ${eaves}v-24h8v24z`,
      colour,
    );
    for (const pane of [house % 2, 2 + (house % 3)])
      box(brush, x + 14 + (pane % 2) * 22, eaves + 8 + Math.floor(pane / 2) * 18, 7, 9, css(LAMPLIGHT, 0.75));
  });
}

/** Paints puffs of steam, which grow as they drift from a point: to the right if `drift` is 1, or the left if -1. */
export function paintSteam(brush: Brush, x: number, y: number, drift: number): void {
  const puff = 'M-20 8a9 9 0 0 1 1-17a13 13 0 0 1 23-4a10 10 0 0 1 15 8a7 7 0 0 1 0 13z';
  repeat(0, 2, 1, (step) =>
    at(brush, x + drift * step * (12 + 5 * step), y - step * (20 + 6 * step), 0.5 + step * 0.42, () =>
      fill(brush, puff, shine(0.6 - step * 0.17)),
    ),
  );
}
