import { expect, test } from 'vitest';
import { cellCentre, createBoard, DIAMETER } from '#shared/games/bubble-shooter/board/board';
import { neighbours, placesWhere } from '#shared/games/bubble-shooter/board/grid';

test.each(['long', 'short'])(
  "a cell's neighbours are the cells one diameter away, under a %s top row",
  (top) => {
    const board = createBoard({ width: 7, rows: [] });
    if (top === 'short') board.rows.shift();
    for (const place of placesWhere(board, () => true)) {
      const from = cellCentre(board, place);
      const touching = placesWhere(board, (_, other) => {
        const to = cellCentre(board, other);
        return Math.abs(Math.hypot(to.x - from.x, to.y - from.y) - DIAMETER) < 1e-6;
      });
      expect(neighbours(board, place)).toEqual(touching);
    }
  },
);
