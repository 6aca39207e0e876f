import type { Size } from '#shared/engine/geometry';

/** The sizes of the window's content that are measured. */
export const SMALL_WINDOW: Size = { width: 800, height: 600 };
export const FULL_HD: Size = { width: 1920, height: 1080 };
export const ULTRA_HD: Size = { width: 3840, height: 2160 };

/** A display with room for the largest of them, its frame and the replay viewer's bar. */
export const DISPLAY: Size = { width: 3900, height: 2500 };

/** A size as it is written in the table. */
export function nameOf({ width, height }: Size): string {
  return `${width} × ${height}`;
}
