import fc from 'fast-check';
import { depthOf, fitRows, KINDS, type Cell } from '#shared/games/bubble-shooter/board/grid';
import { oneLine, whyUnfit, type Level } from '#shared/games/bubble-shooter/levels/level';

const anyCell = fc.constantFrom<Cell>(...KINDS, null, null, null, 'wild', 'bomb', 'stone');

const anyText = fc
  .oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[#",; 0-7a-]*$/))
  .map(oneLine);

/** Any level that a file can hold. */
export const anyLevel = fc
  .record({
    name: anyText,
    width: fc.integer({ min: 6, max: 16 }),
    rows: fc.array(fc.array(anyCell, { minLength: 16, maxLength: 16 }), { maxLength: 12, size: 'max' }),
    comments: fc.array(fc.record({ row: fc.nat(12), text: anyText }), { maxLength: 3 }),
  })
  .map(({ name, comments, ...grid }): Level => {
    const depth = depthOf({ ...grid, rows: fitRows(grid, 12) });
    const inLevel = comments.map(({ row, text }) => ({ row: Math.min(row, depth), text }));
    return { ...grid, name, rows: fitRows(grid, depth), comments: inLevel.sort((a, b) => a.row - b.row) };
  })
  .filter((level) => whyUnfit(level) === undefined);

/** Any set that a file can hold. */
export const anySet = fc.record(
  {
    levels: fc.array(anyLevel, { minLength: 1, maxLength: 4 }),
    endComments: fc.array(anyText, { maxLength: 2 }),
  },
  { noNullPrototype: true },
);
