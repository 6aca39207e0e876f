import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { boardRight, ceilingY, cellCentre, ROW_HEIGHT } from '#shared/games/bubble-shooter/board/board';
import { shotPosition } from '#shared/games/bubble-shooter/rules/launcher';
import { levelsOf } from '#shared/games/bubble-shooter/levels/read';
import * as play from './play';

const { chainOf, fire, only, rowsOf, shoot, startGame, startOn, tick, typesOf, wait, wasteShot } = play;

// The tenth rule, animated faces, is the view's.
describe('Required', () => {
  test('1: three levels are read from text maps, each of a different width', () => {
    const maps = levelsOf(readFileSync('assets/levels/classic.txt', 'utf8'));
    const boards = [1, 2, 3].map((level) => startGame({ level }).sides[0].board);
    expect(boards.map(({ width }) => width)).toEqual([10, 14, 12]);
    expect(boards.map(rowsOf)).toEqual(maps.map(rowsOf));
  });

  test('2: a fired bubble travels in the direction aimed', () => {
    const state = startOn('0---------');
    tick(state, { type: 'fire', player: 0, angle: 300 });
    wait(state, 9);
    const { x, y } = shotPosition(state.sides[0].shot, 0, { x: 0, y: 0 });
    expect((Math.atan2(x - 400, 516 - y) * 180) / Math.PI).toBeCloseTo(30);
  });

  test('2: it bounces off the side walls, and snaps to a cell where it comes to rest', () => {
    const state = startOn('0---------');
    const [{ board }] = state.sides;
    const events = fire(state, 450);
    // The wall is 162 px to the right, and the top row 446 px up: 284 px back to the left, x = 278.
    expect(only('bounced', events)).toMatchObject([{ x: boardRight(board) - 18, y: expect.closeTo(354) }]);
    expect(only('landed', events)).toMatchObject([{ row: 0, column: 1, x: 274, y: 70 }]);
  });

  test('3: a bubble that rests in a connected group of three or more of its kind knocks it down', () => {
    const state = startOn('1-0--0-2');
    shoot(state, 0, [0, 3]);
    expect(rowsOf(state.sides[0].board)).toEqual(['1-00-0-2']);
    shoot(state, 0, [1, 2]);
    expect(rowsOf(state.sides[0].board)).toEqual(['1----0-2']);
  });

  test('4: the group and every bubble no longer attached to the ceiling fall, and none vanishes', () => {
    const state = startOn('5-00--', '--1--', '--2---');
    const [{ board }] = state.sides;
    const fall = (bubble: number, cause: string, row: number, column: number) => ({
      ...{ bubble, cause, row, column },
      ...cellCentre(board, { row, column }),
    });
    expect(only('knocked-down', shoot(state, 0, [0, 4]))[0]?.bubbles).toEqual([
      fall(0, 'matched', 0, 4),
      fall(0, 'matched', 0, 3),
      fall(0, 'matched', 0, 2),
      fall(1, 'detached', 1, 2),
      fall(2, 'detached', 2, 2),
    ]);
    expect(rowsOf(board)).toEqual(['5-----']);
  });

  test.each([6, 11, 16])('5: on a level x = %i wide, the ceiling comes down a row every x shots', (width) => {
    const state = startOn('0'.padEnd(width, '-'));
    const [{ board }] = state.sides;
    const top = ceilingY(board);
    for (let shots = 1; shots <= 3 * width; shots++) {
      expect(only('ceiling-dropped', wasteShot(state))).toHaveLength(shots % width === 0 ? 1 : 0);
      expect(ceilingY(board) - top).toBeCloseTo(Math.floor(shots / width) * ROW_HEIGHT);
    }
  });

  test('6: the player loses when there is no room on the board to place a bubble', () => {
    const state = startOn(...chainOf(11));
    shoot(state, 0, [11, 0]);
    expect(state.phase).toBe('playing');
    expect(typesOf(shoot(state, 0, [12, 1]))).toContain('lost');
    expect(state).toMatchObject({ phase: 'over', won: false });
  });

  test('7: clearing the board leads to the next level, and clearing the third wins', () => {
    const state = startGame();
    for (const level of [1, 2, 3]) {
      expect(state).toMatchObject({ level, phase: 'playing', won: false });
      state.sides[0].board = play.boardOf('--00--');
      expect(typesOf(shoot(state, 0, [1, 2])).includes('won')).toBe(level === 3);
      tick(state, { type: 'proceed' });
    }
    expect(state).toMatchObject({ level: 3, phase: 'over', won: true, cleared: 3 });
  });

  test('8: winning, losing, finishing a level and knocking a bubble down are four events to sound', () => {
    const state = startOn('--00--', '', '--00--');
    expect(typesOf(shoot(state, 0, [1, 2])).slice(-2)).toEqual(['knocked-down', 'level-cleared']);
    tick(state, { type: 'proceed' });
    expect(typesOf(shoot(state, 0, [1, 2])).at(-1)).toBe('won');
    expect(typesOf(shoot(startOn(...chainOf(12)), 0, [12, 1])).at(-1)).toBe('lost');
  });

  test('9: a bubble not fired within 12 s fires by itself, and Hurry! warns 4 s before', () => {
    const state = startGame();
    expect(typesOf(wait(state, 8 * 120 - 1))).toEqual(['level-started']);
    expect(typesOf(tick(state))).toEqual(['hurry']);
    expect(wait(state, 4 * 120 - 1)).toEqual([]);
    expect(tick(state)).toMatchObject([{ type: 'fired', byTimer: true }]);
  });
});
