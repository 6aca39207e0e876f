import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours } from '#shared/games/bubble-shooter/board/grid';
import {
  mirrored,
  placesAlong,
  regionAt,
  shownGrid,
} from '../../../../../renderer/games/bubble-shooter/editor/strokes';
import { boardOf } from '../../../../shared/games/bubble-shooter/play';

const GRID = shownGrid(boardOf('00110000', '0-----0'));
const pointOf = ({ row, column }) => ({ x: column + (row % 2) / 2, y: (row * Math.sqrt(3)) / 2 });
const anyPlace = fc.record({ row: fc.nat(11), column: fc.nat(6) }, { noNullPrototype: true });

test('a drag between any two cells paints both, and leaves no hole between them', () => {
  const property = fc.property(anyPlace, anyPlace, (from, to) => {
    const places = placesAlong(GRID, pointOf(from), pointOf(to));
    expect([places[0], places.at(-1)]).toEqual([from, to]);
    for (const [index, place] of places.slice(1).entries())
      expect(neighbours(GRID, places[index])).toContainEqual(place);
  });
  fc.assert(property, { numRuns: 500 });
});

test('a drag along a row stays in it, and stops at the wall', () => {
  expect(placesAlong(GRID, { x: 5, y: 0.2 }, { x: 30, y: -0.1 })).toEqual(
    [5, 6, 7].map((column) => ({ row: 0, column })),
  );
});

test('a mirror image is as far from the other wall, in long rows and short', () => {
  expect([0, 1].map((row) => mirrored(GRID, { row, column: 1 }).column)).toEqual([6, 5]);
});

test('a fill takes the like cells that join, and empty ones no further down than the click or the level', () => {
  expect(
    [
      [0, 0],
      [0, 7],
      [1, 3],
      [2, 0],
    ].map(([row, column]) => regionAt(GRID, { row, column }).length),
  ).toEqual([3, 5, 5, 13]);
});
