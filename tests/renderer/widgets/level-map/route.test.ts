import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsIn, planRoute, spotAt } from '../../../../renderer/widgets/level-map/route';
import { oneTo } from '../../../support/runs';

const anyGrid = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 5 }));

test('a wider map has more columns, from one to five', () => {
  expect([0, 14, 28, 46.5, 200].map(columnsIn)).toEqual([1, 1, 3, 5, 5]);
});

test.each([
  { stops: 5, columns: 5, rows: 1 },
  { stops: 8, columns: 4, rows: 2 },
  { stops: 11, columns: 4, rows: 3 },
])('$stops stops are spread evenly, as $columns by $rows', ({ stops, ...grid }) => {
  expect(planRoute(stops, 5)).toMatchObject(grid);
});

test('each stop has a cell of its own in the grid, next to that of the stop before', () => {
  fc.assert(
    fc.property(anyGrid, ([stops, most]) => {
      const { columns, rows } = planRoute(stops, most);
      const spots = oneTo(stops).map((stop) => spotAt(stop - 1, columns));
      expect(columns).toBeLessThanOrEqual(most);
      expect(new Set(spots.map(({ column, row }) => `${column} ${row}`)).size).toBe(stops);
      expect(spots.filter(({ x, y }) => x <= 0 || x >= columns || y <= 0 || y >= rows)).toEqual([]);
      spots.slice(1).forEach(({ column, row }, before) => {
        expect(Math.abs(column - spots[before].column) + Math.abs(row - spots[before].row)).toBe(1);
      });
    }),
  );
});

test('the legs of the path meet at each stop', () => {
  fc.assert(
    fc.property(anyGrid, ([stops, most]) => {
      const { columns, legs } = planRoute(stops, most);
      expect(legs).toHaveLength(stops + 1);
      for (const stop of oneTo(stops)) {
        const { x, y } = spotAt(stop - 1, columns);
        expect(legs[stop - 1].endsWith(` ${x} ${y}`)).toBe(true);
        expect(legs[stop].startsWith(`M${x} ${y}`)).toBe(true);
      }
    }),
  );
});
