import { seedRandom, uniform } from '#shared/engine/random';
import { css, darken, lighten } from '../../../../../../theme/colour';
import { LAMPLIGHT } from '../../../../../../theme/decorations';
import { fill, oval, stroke, type Brush } from '../../../../../../theme/paint';
import { BOTTOM, box, glow, repeat, shadow, type Area } from '../../../../../../theme/scenery';

const SOOT = 0x14123c;

/** Paints a building of a 0xRRGGBB colour, with windows so many pixels apart, of which some are lit. */
export function paintBuilding(
  brush: Brush,
  [left, top, right, bottom]: Area,
  colour: number,
  spacing: number,
): void {
  const random = seedRandom(Math.round(Math.abs(31 * left + top)));
  const width = right - left;
  const columns = Math.floor(width / spacing - 0.4);
  const first = left + (width - (columns - 0.5) * spacing) / 2;
  box(brush, left, top, width, bottom - top, colour);
  box(brush, left - 1, top, width + 2, spacing / 5, lighten(colour, 0.14));
  repeat(top + spacing * 0.7, bottom - spacing, spacing * 1.25, (y) =>
    repeat(0, columns - 1, 1, (column) => {
      const chance = uniform(random, 0, 1);
      const ink = chance < 0.4 ? css(LAMPLIGHT, 0.95 - chance) : darken(colour, 0.3);
      box(brush, first + column * spacing, y, spacing / 2, spacing * 0.65, ink);
    }),
  );
}

/** Paints a house with a sloping roof and lit attic windows right of the origin, 130 px wide. */
export function paintTownHouse(brush: Brush, colour: number): void {
  paintBuilding(brush, [0, 0, 130, BOTTOM - 500], darken(colour, 0.35), 28);
  box(brush, 92, -46, 16, 18, darken(colour, 0.3));
  box(brush, 90, -48, 20, 4, lighten(colour, 0.12));
  fill(brush, 'M-3 2l16-34h104l16 34z', colour);
  stroke(brush, 'M13-32h104', lighten(colour, 0.3), 2);
  for (const x of [36, 78]) {
    fill(brush, `M${x - 3} -3v-15l11-9 11 9v15z`, darken(colour, 0.45));
    box(brush, x + 2, -18, 12, 13, LAMPLIGHT, 2);
    stroke(brush, `M${x + 8}-18v13`, darken(colour, 0.45), 1.2);
  }
}

/** Paints a clock tower with its clock at the origin, 60 px wide. */
export function paintClockTower(brush: Brush): void {
  paintBuilding(brush, [-25, 30, 25, 300], 0x2c2668, 20);
  box(brush, -30, -30, 60, 62, 0x241e5c, 3);
  fill(brush, 'M-35-29Q-10-52 0-104Q10-52 35-29z', 0x2f6c8c);
  fill(brush, 'M-35-29Q-10-52 0-104L-6-29z', shadow(0.3));
  stroke(brush, 'M0-102v-14M-33-29h66M-32 31h64', 0x8c7cc8, 3);
  glow(brush, 0, 0, 48, LAMPLIGHT, 0.5);
  fill(brush, oval(0, 0, 20), 0xfff0bc);
  stroke(brush, 'M0-14V0l-9-5', SOOT, 2.4);
  stroke(brush, 'M16 0h1M-16 0h-1M0 16v1', SOOT, 2);
}

/** Paints a water tank on legs that stands on the origin, 90 px tall. */
export function paintWaterTank(brush: Brush): void {
  stroke(brush, 'M-20 0l4-28L20 0l-4-28z', SOOT, 2.6);
  box(brush, -22, -70, 44, 42, 0x74507c, 3);
  box(brush, -22, -70, 14, 42, shadow(0.25));
  stroke(brush, 'M-22-58h44M-22-40h44', SOOT, 1.6);
  fill(brush, 'M-27-69L0-90l27 21z', 0x3c3478);
}

/** Paints a cat that sits on the origin, 36 px tall. */
export function paintCat(brush: Brush): void {
  fill(brush, 'M-10 0q-4-14 4-21q-4-5-2-15l5 4h6l5-4q2 10-2 15q8 7 4 21z', SOOT);
  stroke(brush, 'M8-2q14 2 11-10t4-11', SOOT, 3);
  stroke(brush, 'M-3-27v1M3-27v1', LAMPLIGHT, 2);
}

/** Paints a telescope on a tripod that stands on the origin, 70 px tall. */
export function paintTelescope(brush: Brush): void {
  stroke(brush, 'M-16 0L0-40 16 0M0-40V2', SOOT, 2.6);
  stroke(brush, 'M16-33L-4-47', 0xb9761f, 6);
  fill(brush, 'M2-37l7-10-34-27-10 15z', 0xf6bd3c);
}
