import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canHold, looseCells, placesWhere, setCell, touches } from '#shared/games/bubble-shooter/board/grid';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { captivesOn, starsFor } from '#shared/games/bubble-shooter/modes/journey/rules';
import { boardOf, fire, only, shoot, startGame, typesOf, wasteShot } from '../../play';

const start = (level: number, seed = 1, more = {}) => startGame({ mode: 'journey', level, ...more }, seed);
const bossCells = ({ sides }) => placesWhere(sides[0].board, (cell) => cell === 'boss');

test('three stars are earned at par, two at 1.5 × par, and one beyond', () => {
  expect([1, 10, 11, 15, 16].map((shots) => starsFor(shots, 10))).toEqual([3, 3, 2, 2, 1]);
});

test('a level has one deal whatever the seed, where by the first rules each seed had its own', () => {
  const dealers = (more) => [1, 2].map((seed) => start(42, seed, more).sides[0].dealer);
  const [second, first] = [dealers({}), dealers({ rulesVersion: 1 })];
  expect(second[0]).toEqual(second[1]);
  expect(first[0]).not.toEqual(first[1]);
});

test('a run is one level, and counts only if it is cleared', () => {
  const state = start(42);
  const [side] = state.sides;
  side.board = boardOf('11--00');
  side.shots = state.mode.par - 1;
  shoot(state, 1, [1, 0]);
  expect(journey.rules.outcome(state)).toMatchObject({ counts: false, stars: 0 });
  shoot(state, 0, [1, 4]);
  expect(state.phase).toBe('over');
  expect(journey.rules.outcome(state)).toMatchObject({ counts: true, won: true, level: 42, stars: 2 });
});

test('captives are freed by dropping them, and the last one wins though bubbles are left', () => {
  const state = start(101);
  const [side] = state.sides;
  expect(captivesOn(side.board)).toBe(3);
  side.board = boardOf('00-77-11', 'S-----S');
  for (const column of [0, 6]) setCell(side.board, { row: 1, column }, 'captive');
  shoot(state, 0, [1, 1]);
  expect([captivesOn(side.board), state.phase]).toEqual([1, 'playing']);
  expect(typesOf(shoot(state, 1, [1, 5])).at(-1)).toBe('won');
});

describe('with a few shots', () => {
  function beforeLastShot() {
    const state = start(102);
    state.sides[0].board = boardOf('00------');
    state.sides[0].shots = state.mode.goal.limit - 1;
    return state;
  }

  test('the last one may still clear the board', () => {
    expect(typesOf(shoot(beforeLastShot(), 0, [0, 2])).at(-1)).toBe('won');
  });

  test('the level is lost when they are spent', () => {
    expect(typesOf(shoot(beforeLastShot(), 7, [0, 2])).at(-1)).toBe('lost');
  });
});

describe('a boss', () => {
  const isBare = (board) =>
    placesWhere(board, (_, at) => canHold(board, at) && touches(board, at, 'boss')).length > 0;

  /** Takes the bubbles from under it, and lands a shot there. */
  function hit(state) {
    const { board } = state.sides[0];
    for (const place of placesWhere(board, (_, { row }) => row >= 3)) setCell(board, place, null);
    return shoot(state, 7, [3, bossCells(state)[3].column]);
  }

  test('starts behind bubbles, loses a heart to a shot that lands beside it, and moves on behind new ones', () => {
    const state = start(103);
    const before = bossCells(state);
    expect([before.length, isBare(state.sides[0].board)]).toEqual([7, false]);
    const events = hit(state);
    expect(only('boss-hit', events)).toMatchObject([{ hearts: 2 }]);
    expect(only('bubbles-arrived', events)[0].bubbles.length).toBeGreaterThan(state.mode.goal.throws);
    expect(bossCells(state)).not.toEqual(before);
    expect(isBare(state.sides[0].board)).toBe(false);
  });

  test('moves on unhurt when so many shots have missed it', () => {
    const state = start(103);
    for (let shot = 1; shot < state.mode.goal.patience; shot++) wasteShot(state);
    expect(state.mode.boss.moves).toBe(0);
    shoot(state, 7, [4, 0]);
    expect(state.mode.boss).toMatchObject({ moves: 1, hearts: 3 });
  });

  test('is hit by a cleared board too, and fills it again', () => {
    const state = start(103);
    const { board } = state.sides[0];
    for (const place of placesWhere(board, (cell) => cell !== 'boss')) setCell(board, place, null);
    for (const column of [9, 10]) setCell(board, { row: 0, column }, 0);
    expect(only('boss-hit', shoot(state, 0, [1, 9]))).toHaveLength(1);
    expect([state.phase, bossCells(state).length]).toEqual(['playing', 7]);
  });

  test('is beaten with its last heart', () => {
    const state = start(103);
    state.mode.boss.hearts = 1;
    expect(typesOf(hit(state)).at(-1)).toBe('won');
  });

  test('keeps its seven cells, and leaves nothing hanging in the air, whatever is fired', () => {
    const angles = fc.array(fc.integer({ min: -800, max: 800 }), { minLength: 40, maxLength: 40 });
    const property = fc.property(fc.constantFrom(103, 106, 109, 110), angles, (level, shots) => {
      const state = start(level);
      for (const angle of shots) {
        fire(state, angle);
        if (state.phase === 'over') return;
        expect([bossCells(state).length, looseCells(state.sides[0].board)]).toEqual([7, []]);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});
