import type { Size } from '#shared/engine/geometry';
import { DIAMETER, RADIUS, ROW_HEIGHT } from '#shared/games/bubble-shooter/board/board';
import { depthOf, isKind, type Grid } from '#shared/games/bubble-shooter/board/grid';
import { css, lighten } from '../../../theme/colour';
import { at, fill, oval, roundedRect, type Brush, type Painter } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';
import { lookOf, paintBubble } from './bubbles';

/** So that a shallow level is not blown up, every thumbnail has room for so many rows. */
const LEAST_ROWS = 6;

/** The room about the bubbles, in pixels of the board. */
const MARGIN = 14;

/**
 * Paints a level in small, over a size from its top left corner. Faces would not show, and so are left out. `more` paints
 * over it, in pixels of the board from the middle of its ceiling.
 */
export function paintThumbnail(brush: Brush, grid: Grid, size: Size, isBold: boolean, more?: Painter): void {
  const width = grid.width * DIAMETER;
  const height = DIAMETER + (Math.max(LEAST_ROWS, depthOf(grid)) - 1) * ROW_HEIGHT;
  const scale = Math.min(size.width / (width + 2 * MARGIN), size.height / (height + 2 * MARGIN));
  fill(brush, roundedRect(0, 0, size.width, size.height, 0), isBold ? COLOURS.black : COLOURS.night);
  at(brush, size.width / 2, MARGIN * scale, scale, () => {
    fill(brush, roundedRect(-width / 2, -MARGIN, width, MARGIN - 2, 0), lighten(COLOURS.line, 0.2));
    grid.rows.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (cell === null) return;
        at(brush, (column - (cells.length - 1) / 2) * DIAMETER, RADIUS + row * ROW_HEIGHT, 1, () => {
          if (isBold || !isKind(cell)) return paintBubble(brush, cell, isBold);
          fill(brush, oval(0, 0, RADIUS - 1), lookOf(cell).colour);
          fill(brush, oval(-5, -6, 5), css(COLOURS.white, 0.45));
        });
      }),
    );
    more?.(brush);
  });
}
