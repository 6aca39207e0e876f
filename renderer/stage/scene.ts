import type { Size } from '#shared/engine/geometry';
import type { Look } from '../theme/look';
import type { Painter } from '../theme/paint';
import { LAUNCHERS, TRAILS, type LauncherLook } from '../theme/styles';
import { COLOURS } from '../theme/tokens';
import { Effects } from './effects';
import type { Particles } from './particles';
import type { Atlas, Surface } from './sprite';
import { trailsOf, type Trail } from './trail';

/**
 * What lies behind the sprites: a 0xRRGGBB colour, or still scenery on black, painted from the field's top left
 * corner. Scenery is painted again only when it is another function.
 */
export type Background = number | Painter;

/** All that a view draws with, whichever back end shows it. */
export interface Scene {
  readonly field: Size;
  /** Whether pictures are to be painted with bold symbols. A change of it makes a new scene. */
  readonly highContrast: boolean;
  /** Whether to leave out motion that is only decoration. */
  readonly reducedMotion: () => boolean;
  readonly atlas: Atlas;
  readonly sprites: Surface;
  readonly effects: Effects;
  /** The launcher that the player has chosen. */
  readonly launcher: LauncherLook;
  /** Makes a trail of the kind that they have chosen. */
  readonly createTrail: () => Trail;
  background: Background;
  /** What lies around the field, out to the window's edges. Without it, the background's scenery runs on. */
  surround?: Painter;
}

/** A scene on a back end's atlas and layers. */
export function createScene(
  { atlas, sprites, particles }: { atlas: Atlas; sprites: Surface; particles: Particles },
  field: Size,
  look: Look,
): Scene {
  const reducedMotion = (): boolean => look.reducedMotion.peek();
  const effects = new Effects(atlas, particles, field, reducedMotion);
  const highContrast = look.highContrast.peek();
  const launcher = LAUNCHERS[look.launcher.peek()];
  const createTrail = trailsOf(TRAILS[look.trail.peek()], { atlas, particles }, reducedMotion);
  return {
    field,
    highContrast,
    reducedMotion,
    atlas,
    sprites,
    effects,
    launcher,
    createTrail,
    background: COLOURS.black,
  };
}
