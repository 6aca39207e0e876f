import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assistsOfTwo } from '#shared/engine/assists';
import { looseCells, placesWhere } from '#shared/games/bubble-shooter/board/grid';
import { together } from '#shared/games/bubble-shooter/modes/together/index';
import { SHOT_TIMER_TICKS } from '#shared/games/bubble-shooter/rules/launcher';
import { boardOf, fire, fireTogether, only, shoot, startGame, tick, wait } from '../play';

const bubblesOn = ({ sides }) => placesWhere(sides[0].board, (cell) => cell !== null).length;

function startOn(...rows: string[]) {
  const state = startGame({ mode: 'together' });
  state.sides[0].board.rows = boardOf(...rows).rows;
  return state;
}

test('two launchers stand under one board, 16 wide, and a copy of the state still has only one', () => {
  const [left, right] = structuredClone(startGame({ mode: 'together' })).sides;
  expect(left.board).toBe(right.board);
  expect([left.board.width, left.launcherX, right.launcherX]).toEqual([16, 256, 544]);
});

test('both players’ points make one score, and their shots count toward one row', () => {
  const state = startOn('00-----76-----11');
  shoot(state, 0, [0, 2], 0);
  shoot(state, 1, [0, 13], 1);
  expect([0, 1].map((seat) => together.rules.outcome(state, seat).score)).toEqual([60, 60]);
  expect(state.sides[0].shotsUntilDrop).toBe(12);
});

test('shots pass through each other', () => {
  const state = startOn('7--------------6');
  const [first, second] = only('landed', fireTogether(state, 300, -300));
  expect([first.row, second.row, first.x > 400, second.x < 400]).toEqual([0, 0, true, true]);
});

test('of two shots at one cell, the later rests beside the earlier', () => {
  const state = startOn('7--------------6');
  Object.assign(state.sides[0], { loaded: 7 });
  const [first, second] = only('landed', fireTogether(state, 178, -179));
  expect(Math.hypot(first.x - second.x, first.y - second.y)).toBeCloseTo(36);
  expect(bubblesOn(state)).toBe(4);
});

test('however two shots and a new row cross, no bubble is lost, put on another, or left hanging on nothing', () => {
  const shots = fc.infiniteStream(fc.tuple(fc.nat(1), fc.integer({ min: -840, max: 840 }), fc.nat(30)));
  fc.assert(
    fc.property(fc.nat(), shots, (seed, stream) => {
      const state = startGame({ mode: 'together' }, seed);
      while (state.phase === 'playing') {
        const [player, angle, pause] = stream.next().value;
        const before = bubblesOn(state);
        const events = [...tick(state, { type: 'fire', player, angle }), ...wait(state, pause)];
        if (only('rows-entered', events).length > 0) continue;
        const fallen = only('knocked-down', events).flatMap(({ bubbles }) => bubbles).length;
        expect(bubblesOn(state)).toBe(before + only('landed', events).length - fallen);
        expect(looseCells(state.sides[0].board)).toEqual([]);
      }
    }),
    { numRuns: 15 },
  );
});

test('a shot that clears the board as the other player fires brings new rows', () => {
  const state = startOn('---00-----------');
  state.sides[0].loaded = 0;
  const events = tick(state, { type: 'fire', player: 0, angle: 0 });
  while (state.sides[0].shot) {
    state.sides[1].shot = null;
    events.push(...tick(state, { type: 'fire', player: 1, angle: 0 }));
  }
  expect(only('rows-entered', events)).toMatchObject([{ count: 5 }]);
});

test('a passed bubble becomes the other’s next, and leaves their loaded one alone', () => {
  const state = startGame({ mode: 'together' });
  Object.assign(state.sides[0], { loaded: 0, next: 1 });
  Object.assign(state.sides[1], { loaded: 2, next: 3 });
  expect(only('passed', tick(state, { type: 'pass', player: 0 }))).toMatchObject([{ player: 0, kind: 0 }]);
  expect(state.sides).toMatchObject([
    { loaded: 1, next: 3 },
    { loaded: 2, next: 0 },
  ]);
});

test('a kind that one player clears is dealt again for the other', () => {
  const state = startOn('00-------------7');
  Object.assign(state.sides[1], { loaded: 0, next: 0 });
  shoot(state, 0, [0, 2]);
  expect(state.sides[1]).toMatchObject({ loaded: 7, next: 7 });
});

test.each([0, 1])('seat %i alone can go without the shot timer', (seat) => {
  const own = [0, 1].map((each) => ({ speed: 100, noShotTimer: each === seat }));
  const state = startGame({ mode: 'together', assists: assistsOfTwo(...own) });
  expect(only('fired', wait(state, SHOT_TIMER_TICKS))).toMatchObject([{ player: 1 - seat, byTimer: true }]);
});

test('the line ends the run for both', () => {
  const state = startGame({ mode: 'together' });
  while (state.phase === 'playing') fire(state, 0, 1);
  expect(together.rules.outcome(state, 0)).toMatchObject({ counts: true, won: false });
});
