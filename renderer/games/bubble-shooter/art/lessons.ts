import { DIAMETER, RADIUS, ROW_HEIGHT } from '#shared/games/bubble-shooter/board/board';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import type { Kind } from '#shared/games/bubble-shooter/board/grid';
import { at, fill, oval, roundedRect, type Brush } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';
import { lookOf, paintBubble } from './bubbles';
import { paintBarrel, paintCradle } from './machinery';
import type { PicturePainter } from '../../../widgets/picture';

/** Paints a level's text hanging from the picture's top edge. */
export function paintMap(brush: Brush, map: string, x: number, scale: number, isBold: boolean): void {
  at(brush, x, -61, scale, () => {
    for (const { rows, width } of levelsOf(map)) {
      fill(brush, roundedRect(-width * RADIUS, -12, width * DIAMETER, 12, 0), COLOURS.line);
      rows.forEach((cells, row) =>
        cells.forEach((cell, column) => {
          const cellX = (column - (cells.length - 1) / 2) * DIAMETER;
          if (cell !== null)
            at(brush, cellX, RADIUS + row * ROW_HEIGHT, 1, () => paintBubble(brush, cell, isBold));
        }),
      );
    }
  });
}

/** Paints a launcher turned by some radians, with its guide. */
export function paintShot(
  brush: Brush,
  x: number,
  angle: number,
  kind: Kind,
  dots: number,
  isBold: boolean,
): void {
  at(brush, x, 40, 0.72, () => {
    brush.save();
    brush.rotate(angle);
    at(brush, 0, -32, 1, paintBarrel);
    for (let dot = 0; dot < dots; dot++) fill(brush, oval(0, -66 - dot * 15, 3.5), lookOf(kind).colour);
    brush.restore();
    paintCradle(brush);
    paintBubble(brush, kind, isBold);
  });
}

/** A lesson's picture of one board, and of a shot of this kind at it. */
export function soloLesson(map: string, kind: Kind): PicturePainter {
  return (brush, isBold) => {
    paintMap(brush, map, 0, 0.9, isBold);
    paintShot(brush, -128, 1.2, kind, 5, isBold);
  };
}
