import type { Texture } from 'pixi.js';
import type { Point, Size } from '#shared/engine/geometry';
import { COLOURS } from '../theme/tokens';
import { Atlas } from './atlas';
import { Effects } from './effects';
import { oval, stroke } from './paint';
import type { Particles } from './particles';
import type { SpriteLayer } from './sprite';

const CROSSHAIR_TICKS = 'M0-17v9M0 17v-9M-17 0h9M17 0h-9M0 0h.01';

/** What one game draws with: its own atlas, and the stage's sprites and particles. */
export class Scene {
  readonly atlas = new Atlas();
  readonly effects: Effects;
  /** The field's colour as 0xRRGGBB; without one, the DOM's backdrop shows through. */
  background: number | undefined;
  private readonly crosshair: Texture;

  constructor(
    readonly field: Size,
    /** Whether pictures are to be painted with bold symbols. */
    readonly highContrast: boolean,
    readonly sprites: SpriteLayer,
    readonly particles: Particles,
  ) {
    this.effects = new Effects(this.atlas, particles, field);
    this.crosshair = this.atlas.add(40, 40, (brush) => {
      for (const [colour, width] of [
        [COLOURS.black, 5.5],
        [COLOURS.white, 2.5],
      ] as const) {
        stroke(brush, oval(0, 0, 12), colour, width);
        stroke(brush, CROSSHAIR_TICKS, colour, width);
      }
    });
  }

  /** Draws what stands in for the pointer when keys or a stick aim. */
  drawCrosshair(place: Point): void {
    this.sprites.draw(this.crosshair, place.x, place.y);
  }
}
