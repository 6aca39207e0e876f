import type { Point } from '#shared/engine/geometry';
import { cellX, cellY } from '#shared/games/bubble-shooter/board/board';
import { GUIDE_PIXELS, pointAlong, tracePath, type Path } from '#shared/games/bubble-shooter/board/path';
import type { Side } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import { lighten } from '../../../theme/colour';
import { lookOf } from '../art/bubbles';
import type { Machinery } from '../art/machinery';

/** The guide starts at the barrel's mouth. */
const FIRST_DOT_PX = 54;
const DOT_SPACING_PX = 15;

/** Draws where a shot would go, along the very path that the rules would give it. */
export class Guide {
  private readonly place: Point = { x: 0, y: 0 };
  private traced: { side: Side; aim: number; path: Path } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly machinery: Machinery,
  ) {}

  /** `aim` is in tenths of a degree. */
  draw(side: Side, aim: number, isFull: boolean, time: number): void {
    const { sprites, effects } = this.scene;
    const path = this.pathOf(side, aim);
    const colour = lighten(lookOf(side.loaded).colour, 0.3);
    const length = isFull ? path.length : Math.min(path.length, GUIDE_PIXELS);
    const march = this.scene.reducedMotion() ? 0 : (time * 1.5) % 1;
    for (let along = FIRST_DOT_PX + march * DOT_SPACING_PX; along <= length; along += DOT_SPACING_PX) {
      const { x, y } = pointAlong(path, along, this.place);
      const size = isFull ? 0.8 : 1 - (0.45 * along) / GUIDE_PIXELS;
      sprites
        .draw(effects.dot, x, y)
        .scale(size)
        .tint(colour)
        .fade((length - along) / DOT_SPACING_PX);
    }
    const { row, column } = path.cell;
    if (isFull)
      sprites
        .draw(this.machinery.target, cellX(side.board, row, column), cellY(side.board, row))
        .tint(colour);
  }

  /** Call it whenever a board has changed. */
  forget(): void {
    this.traced = undefined;
  }

  private pathOf(side: Side, aim: number): Path {
    const { traced } = this;
    if (traced?.side === side && traced.aim === aim) return traced.path;
    this.traced = { side, aim, path: tracePath(side.board, aim, side.launcherX) };
    return this.traced.path;
  }
}
