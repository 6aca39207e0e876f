import { expect, test } from 'vitest';
import { cellX } from '#shared/games/bubble-shooter/board/board';
import { kindsOn } from '#shared/games/bubble-shooter/board/grid';
import { boardOf, only, rowsOf, shoot, startGame, typesOf, wasteShot } from '../play';

const startEndless = () => startGame({ mode: 'endless' });

/** The shots before each of so many rows, and its highest kind. The board is kept shallow meanwhile. */
function watchRows(count: number) {
  const state = startEndless();
  const { board } = state.sides[0];
  return Array.from({ length: count }, () => {
    // Stones under the new row keep the wasted shots from matching it.
    board.rows.forEach((cells, row) => cells.fill(row < 2 ? [0, 'stone' as const][row] : null));
    let shots = 1;
    while (!typesOf(wasteShot(state)).includes('rows-entered')) shots++;
    return { shots, highest: Math.max(...board.rows[0].map(Number)) };
  });
}

test('the board is 11 wide, and starts with 5 full rows of 4 kinds', () => {
  const { board } = startEndless().sides[0];
  expect(board.width).toBe(11);
  expect(rowsOf(board).join(' ')).toMatch(/^\d{10,11}( \d{10,11}){4}$/);
  expect(kindsOn(board)).toEqual([0, 1, 2, 3]);
});

test('a row enters at the top, long and short in turn: the ceiling stays and nothing shifts sideways', () => {
  const state = startEndless();
  const { board } = state.sides[0];
  for (const length of [11, 10]) {
    const [before, x] = [rowsOf(board), cellX(board, 0, 0)];
    for (let shots = 0; shots < 10; shots++) wasteShot(state);
    expect(rowsOf(board)).toEqual([expect.stringMatching(`^\\d{${length}}$`), ...before]);
    expect([cellX(board, 1, 0), board.drops]).toEqual([x, 0]);
  }
});

test('the interval starts at 10 shots and falls by one every 5 rows, down to 4', () => {
  const intervals = [10, 9, 8, 7, 6, 5, 4, 4].flatMap((shots) => Array(5).fill(shots));
  expect(watchRows(40).map(({ shots }) => shots)).toEqual(intervals);
});

test('a kind joins every 8 rows, up to all eight', () => {
  const highest = watchRows(47).map((row) => row.highest);
  const upToRow = (row: number) => Math.max(...highest.slice(0, row));
  expect([7, 15, 23, 31, 39, 47].map(upToRow)).toEqual([3, 4, 5, 6, 7, 7]);
});

test('a cleared board gives 5,000 points and 5 new rows', () => {
  const state = startEndless();
  state.sides[0].board = boardOf('----00-----');
  expect(only('rows-entered', shoot(state, 0, [1, 4]))).toMatchObject([{ count: 5 }]);
  expect(rowsOf(state.sides[0].board)).toHaveLength(5);
  expect(state).toMatchObject({ phase: 'playing', cleared: 1, sides: [{ score: 5030 }] });
});

test('the run ends when a row pushes a bubble past the line', () => {
  const state = startEndless();
  const [side] = state.sides;
  for (const cells of side.board.rows.slice(5, 12)) cells[0] = 'stone';
  side.shotsUntilDrop = 1;
  expect(typesOf(wasteShot(state)).slice(-2)).toEqual(['rows-entered', 'lost']);
});
