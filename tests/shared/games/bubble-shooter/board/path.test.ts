import { expect, test } from 'vitest';
import { cellCentre, DIAMETER } from '#shared/games/bubble-shooter/board/board';
import { GUIDE_PIXELS, pointAlong, tracePath } from '#shared/games/bubble-shooter/board/path';
import { boardOf } from '../play';

test('a shot starts centred below the line, and stops at the ceiling', () => {
  const { points, cell } = tracePath(boardOf('0------'), 0);
  expect(points).toMatchObject([
    { x: 400, y: 516 },
    { x: 400, y: expect.closeTo(70) },
  ]);
  expect(cell).toEqual({ row: 0, column: 3 });
});

test("a shot stops when its centre is 0.82 diameters from another's", () => {
  const board = boardOf('---0---');
  const stop = tracePath(board, 0).points.at(-1);
  expect((stop.y - cellCentre(board, { row: 0, column: 3 }).y) / DIAMETER).toBeCloseTo(0.82);
});

test('a shot slips through a gap of one cell, even off its middle', () => {
  const board = boardOf('00---00', '-0--0-', '--0-0--');
  for (const angle of [-8, 0, 8]) expect(tracePath(board, angle).cell).toEqual({ row: 0, column: 3 });
});

test('the guide shows the first six diameters, bounces included', () => {
  // At 45°, the wall of a board six wide is 90√2 px along the path.
  const end = pointAlong(tracePath(boardOf('0-----'), 450), GUIDE_PIXELS, { x: 0, y: 0 });
  const leg = (6 * DIAMETER) / Math.SQRT2;
  expect(end).toEqual({ x: expect.closeTo(490 - (leg - 90)), y: expect.closeTo(516 - leg) });
});
