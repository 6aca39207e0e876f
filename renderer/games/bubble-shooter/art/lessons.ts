import { DIAMETER, RADIUS, ROW_HEIGHT } from '#shared/games/bubble-shooter/board';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import type { Kind } from '#shared/games/bubble-shooter/grid';
import { at, fill, label, oval, roundedRect, type Brush } from '../../../stage/paint';
import { COLOURS } from '../../../theme/tokens';
import { lookOf, paintBubble } from './bubbles';
import { paintBarrel, paintCradle } from './machinery';

type LessonPainter = (brush: Brush, isBold: boolean) => void;

/** Paints a level's text hanging from the picture's top edge. */
function paintMap(brush: Brush, map: string, x: number, scale: number, isBold: boolean): void {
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
function paintShot(brush: Brush, x: number, angle: number, kind: Kind, dots: number, isBold: boolean): void {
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

function solo(map: string, kind: Kind): LessonPainter {
  return (brush, isBold) => {
    paintMap(brush, map, 0, 0.9, isBold);
    paintShot(brush, -128, 1.2, kind, 5, isBold);
  };
}

/** The picture that teaches each mode. */
export const LESSON_PICTURES = {
  classic: solo('4 4 6 6 2 2 3 3 1 1 5\n - - - - 0 0 - 1 5 5\n- - - - - 0 7 7 - - -', 0),
  journey: solo('S 3 3 W 2 2 B 5 5 4 S\n - - - - 3 3 S 6 4 4\n- - - - - W 1 1 - - -', 3),
  endless: solo('0 2 2 4 1 3 3 0 6 6 2\n 4 4 - 1 5 5 0 2 3 1\n- - - - - 5 6 2 4 3 -', 5),
  versus: (brush, isBold) => {
    for (const side of [-1, 1]) {
      paintMap(brush, '0 0 2 3 3 4\n 0 2 - 4 4', side * 96, 0.68, isBold);
      paintShot(brush, side * 96, -side * 0.5, side < 0 ? 4 : 2, 0, isBold);
    }
    label(brush, 'VS', 0, 22, 34, COLOURS.yellow);
  },
} satisfies Record<string, LessonPainter>;
