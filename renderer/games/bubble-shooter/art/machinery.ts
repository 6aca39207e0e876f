import { DIAMETER } from '#shared/games/bubble-shooter/board/board';
import { blend, fill, oval, roundedRect, stroke, type Brush } from '../../../theme/paint';
import { css, darken, lighten } from '../../../theme/colour';
import { BARREL, LAUNCHERS, type LauncherLook } from '../../../theme/styles';
import { COLOURS } from '../../../theme/tokens';
import type { Atlas, SpriteImage } from '../../../stage/sprite';

/** The thickness of the ceiling, in pixels. */
export const PLATE_HEIGHT = 13;

function polished(brush: Brush, halfWidth: number, metal = LAUNCHERS.steel.metal): CanvasGradient {
  const shades = [darken(metal, 0.25), lighten(metal, 0.55), metal, darken(metal, 0.4)];
  return blend(brush.createLinearGradient(-halfWidth, 0, halfWidth, 0), ...shades.map((shade) => css(shade)));
}

/** Paints the launcher's barrel pointing up, about its middle. */
export function paintBarrel(brush: Brush, { metal, rim, badge, badgeColour } = LAUNCHERS.steel): void {
  fill(brush, BARREL, polished(brush, 19, metal));
  fill(brush, roundedRect(-17, -22, 34, 10, 4), rim);
  fill(brush, roundedRect(-13, -20.5, 26, 2.5, 1.2), css(COLOURS.white, 0.75));
  fill(brush, badge, badgeColour);
}

/** Paints the ring in which the loaded bubble sits. */
export function paintCradle(brush: Brush, { metal, rim } = LAUNCHERS.steel): void {
  fill(brush, oval(0, 0, 26), polished(brush, 26, metal));
  fill(brush, oval(0, 0, 21), COLOURS.night);
  stroke(brush, oval(0, 0, 21.5), rim, 1.6);
}

/** One cell's width of the ceiling. It is a pixel wider each way, so that neighbours leave no seam. */
function paintPlate(brush: Brush): void {
  const top = -PLATE_HEIGHT / 2;
  fill(brush, roundedRect(-DIAMETER, top, 2 * DIAMETER, PLATE_HEIGHT, 0), lighten(COLOURS.line, 0.3));
  fill(brush, roundedRect(-DIAMETER, top + 2, 2 * DIAMETER, PLATE_HEIGHT - 4, 0), COLOURS.ink);
  for (let x = -DIAMETER; x < DIAMETER; x += DIAMETER / 2)
    fill(brush, `M${x} ${top + 2}h9l-7 9h-9z`, COLOURS.yellow);
}

/** The pictures of the launcher and the ceiling. */
export interface Machinery {
  barrel: SpriteImage;
  cradle: SpriteImage;
  plate: SpriteImage;
  /** A row's height of the pistons that push the ceiling. */
  piston: SpriteImage;
  /** Marks the cell that a shot would take. */
  target: SpriteImage;
}

/** Adds the machinery to an atlas. */
export function addMachinery(atlas: Atlas, launcher: LauncherLook): Machinery {
  return {
    barrel: atlas.add(40, 46, (brush) => paintBarrel(brush, launcher)),
    cradle: atlas.add(54, 54, (brush) => paintCradle(brush, launcher)),
    plate: atlas.add(DIAMETER + 2, PLATE_HEIGHT, paintPlate),
    piston: atlas.add(20, 33, (brush) => {
      fill(brush, roundedRect(-6, -17, 12, 34, 0), polished(brush, 6));
      fill(brush, roundedRect(-9.5, 9, 19, 7, 2), polished(brush, 9.5));
    }),
    target: atlas.add(36, 36, (brush) => {
      brush.setLineDash([4, 5.8]);
      stroke(brush, oval(0, 0, 15.6), COLOURS.white, 3);
    }),
  };
}
