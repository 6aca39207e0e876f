import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { depthOf, kindsOn, looseCells } from '#shared/games/bubble-shooter/board/grid';
import { zen } from '#shared/games/bubble-shooter/modes/zen/index';
import { oneTo } from '../../../../support/runs';
import { chainOf, fire, only, setBoard, shoot, startGame, tick, typesOf, wait } from '../play';

const startZen = (level = 1, seed = 1) => startGame({ mode: 'zen', level }, seed);

test.each(oneTo(zen.levels))('picture %i has three kinds, all of which hang, and room below it', (level) => {
  const [{ board }] = startZen(level).sides;
  expect([kindsOn(board).length, looseCells(board)]).toEqual([3, []]);
  expect(depthOf(board)).toBeLessThanOrEqual(10);
});

test('it has the full guide and no timer, whatever the assists say', () => {
  const state = startZen();
  tick(state, { type: 'assist', assists: { speed: 100, noShotTimer: false, fullGuide: false } });
  expect(typesOf(wait(state, toTicks(60)))).toEqual([]);
  expect(state.assists.fullGuide).toBe(true);
});

test('a bubble that reaches the line floats away', () => {
  const state = startZen();
  setBoard(state, 0, ...chainOf(11));
  expect(only('floated-away', shoot(state, 0, [11, 0]))).toMatchObject([{ bubbles: [{ row: 11 }] }]);
  expect(depthOf(state.sides[0].board)).toBe(11);
});

test('a cleared picture brings the next after a rest, and the last brings the first', () => {
  const state = startZen(zen.levels);
  setBoard(state, 0, '----000----');
  expect(typesOf(fire(state, 0))).toContain('level-cleared');
  expect(typesOf(fire(state, 0))).toEqual([]);
  wait(state, state.holdTicks - 1);
  expect([state.level, zen.freshStart(state)?.level]).toEqual([1, 1]);
});

test('no shots lose it, or earn anything', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.integer({ min: -150, max: 150 }), { minLength: 80, maxLength: 80 }),
      (seed, angles) => {
        const state = startZen(1, seed);
        for (const angle of angles) fire(state, angle);
        expect([state.phase, zen.rules.outcome(state)]).toMatchObject([
          'playing',
          { counts: false, score: 0 },
        ]);
      },
    ),
    { numRuns: 10 },
  );
});
