import { describe, expect, test } from 'vitest';
import type { Kind } from '#shared/games/bubble-shooter/board/grid';
import { countBy, pointsFor, settleShot } from '#shared/games/bubble-shooter/board/knock-down';
import { boardOf, only, rowsOf, shoot, startOn } from '../play';

/** What is left, and what fell, when a kind lands on a cell of these rows. */
function settle(rows: string[], kind: Kind, [row, column]: [number, number]) {
  const board = boardOf(...rows);
  const removed = settleShot(board, { row, column }, kind);
  const [matched, bombed, detached] = (['matched', 'bombed', 'detached'] as const).map((cause) =>
    countBy(removed, cause),
  );
  return { left: rowsOf(board), matched, bombed, detached, points: pointsFor(removed) };
}

test('a group that a map starts with falls only when a shot joins it', () => {
  expect(settle(['000-11'], 1, [1, 4]).left).toEqual(['000---']);
  expect(settle(['000-11'], 0, [1, 0]).left).toEqual(['----11']);
});

test.each([
  [0, 30],
  [1, 30 + 20],
  [3, 30 + 180],
  [10, 30 + 2000],
  [12, 30 + 2400],
])('three matched score 10 each, and n = %i detached 20 × n × min(n, 10)', (detached, points) => {
  const rows = ['-00------------7', `-${'1'.repeat(detached)}`.padEnd(15, '-')];
  expect(settle(rows, 0, [0, 0])).toMatchObject({ matched: 3, detached, points });
});

describe('a wild bubble', () => {
  test("counts as the shot's kind, and toward the three", () => {
    expect(settle(['1W---7'], 1, [0, 2]).left).toEqual(['-----7']);
    expect(settle(['WW---7'], 4, [0, 2]).left).toEqual(['-----7']);
  });

  test('joins no other kind to the group', () => {
    expect(settle(['22W1-7'], 1, [0, 4]).left).toEqual(['22---7']);
  });

  test('stays wild if it does not fall', () => {
    expect(settle(['2W---7'], 1, [0, 2]).left).toEqual(['2W1--7']);
  });
});

describe('a bomb', () => {
  test('beside the shot knocks down itself and its six neighbours, whatever they are, as matched', () => {
    expect(settle(['12S345', '6WB07', '--1---'], 5, [2, 3])).toEqual({
      left: ['12--45', '6---7'],
      matched: 0,
      bombed: 7,
      detached: 0,
      points: 70,
    });
  });

  test('sets off the bombs beside it', () => {
    expect(settle(['-BBB1234B'], 5, [0, 0]).left).toEqual(['-----234B']);
  });

  test('goes off after the match and before the detach', () => {
    const result = settle(['00-B1--7', '----2--'], 0, [0, 2]);
    expect(result).toMatchObject({ left: ['-------7'], matched: 3, bombed: 2, detached: 1 });
  });

  test('stays quiet when only a matched bubble is beside it', () => {
    expect(settle(['-00B-7'], 0, [0, 0]).left).toEqual(['---B-7']);
  });
});

describe('a stone', () => {
  test('never matches', () => {
    expect(settle(['0SS--7'], 0, [0, 3]).left).toEqual(['0SS0-7']);
  });

  test('falls when it is detached', () => {
    expect(settle(['00---7', 'S----'], 0, [0, 2])).toMatchObject({ left: ['-----7'], detached: 1 });
  });
});

test('a level is clear when no bubble of the eight kinds is left, and the rest fall for no points', () => {
  const state = startOn('SWB--00-');
  const [, rest] = only('knocked-down', shoot(state, 0, [1, 5]));
  expect(rest?.bubbles.map(({ bubble }) => bubble)).toEqual(['stone', 'wild', 'bomb']);
  expect(rest?.points).toBe(0);
  expect(state.won).toBe(true);
});

test('the events tell of the stones, wild bubbles and bombs that a shot met', () => {
  const events = shoot(startOn('7-SWWB--', '--0-0--'), 0, [1, 3]);
  expect(only('knocked-down', events)).toMatchObject([{ wilds: 2, bombs: 0 }]);
  expect(only('landed', events)).toMatchObject([{ hitStone: false }]);
  const blast = shoot(startOn('7--SB---'), 0, [1, 3]);
  expect(only('knocked-down', blast)).toMatchObject([{ wilds: 0, bombs: 1 }]);
  expect(only('landed', blast)).toMatchObject([{ hitStone: true }]);
});
