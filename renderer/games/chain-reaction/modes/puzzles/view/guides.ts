// What helps a player to aim: the last try's clicks, and the hint.
import type { TimedPoint } from '#shared/engine/hand';
import { toTicks } from '#shared/engine/time';
import type { Scene } from '../../../../../stage/scene';
import { COLOURS } from '../../../../../theme/tokens';
import { drawDots } from './dots';
import { CIRCLE_RADIUS_PX, type Art } from './sprites';

/** A moment is shown for so long on either side of it. */
const MOMENT_TICKS = toTicks(0.15);

/** The hint's dots close in over this time, from this much further out. */
const CLOSING = { ticks: toTicks(1.5), pixels: 60 };

const MARK_ALPHA = 0.3;

/** The ticks until a moment of the period comes round again. It is negative while that moment is still shown. */
export function ticksUntil(moment: number, now: number, period: number): number {
  return ((((moment - now + MOMENT_TICKS) % period) + period) % period) - MOMENT_TICKS;
}

/** Draws the last try's clicks faintly. Each lights up when its moment comes round. */
export function drawMarks(
  { sprites, highContrast }: Scene,
  art: Art,
  marks: readonly TimedPoint[],
  now: number,
  period: number,
): void {
  for (const [index, { x, y, tick }] of marks.entries()) {
    const image = art.clicks[index];
    const isDue = ticksUntil(tick, now, period) < MOMENT_TICKS;
    if (image)
      sprites
        .draw(image, x, y)
        .fade(isDue ? 1 : highContrast ? 2 * MARK_ALPHA : MARK_ALPHA)
        .snap();
  }
}

/** Draws where to click next, and dots that close on that place at the moment to do so. */
export function drawHint(scene: Scene, art: Art, click: TimedPoint, now: number, period: number): void {
  const until = ticksUntil(click.tick, now, period);
  const share = Math.min(1, Math.max(0, until) / CLOSING.ticks);
  const isDue = until < MOMENT_TICKS;
  const colour = isDue ? COLOURS.white : COLOURS.mint;
  const dots = { count: 16, size: isDue ? 1.5 : 0.8, colour, alpha: share < 1 ? 1 : 0.35 };
  scene.sprites.draw(art.hint, click.x, click.y).tint(colour).snap();
  drawDots(scene, click, CIRCLE_RADIUS_PX.hint + share * CLOSING.pixels, dots);
}
