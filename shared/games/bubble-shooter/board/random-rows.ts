import { pick, type Random } from '../../../engine/random';
import { isShortRow, KINDS, type Grid } from './grid';

/** Pushes full rows of the first `kindCount` kinds in at the top, long and short in turn. */
export function pushRows(grid: Grid, count: number, kindCount: number, random: Random): void {
  const kinds = KINDS.slice(0, kindCount);
  for (let pushed = 0; pushed < count; pushed++) {
    const length = isShortRow(grid, 0) ? grid.width : grid.width - 1;
    grid.rows.unshift(Array.from({ length }, () => pick(random, kinds)));
    grid.rows.pop();
  }
}
