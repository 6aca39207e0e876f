import { describe, expect, test } from 'vitest';
import type { Player } from '#shared/games/bubble-shooter/rules/inputs';
import { kindsOn, looseCells } from '#shared/games/bubble-shooter/board/grid';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import { chainOf, fire, fireTogether, only, rowsOf, setBoard, shoot, startGame, tick } from '../../play';

const startVersus = (mode = 'versus-friend') => startGame({ mode, rulesVersion: 1 });

function winRound(state: BubbleState, player: Player) {
  tick(state, { type: 'proceed' });
  setBoard(state, player, '---00---');
  return fire(state, 0, player);
}

test('both players start from the same board, 8 wide, and are dealt the same', () => {
  const state = startVersus();
  expect(state.sides[0].board.width).toBe(8);
  for (const angle of [-310, 120, 450, -70]) {
    const [left, right] = state.sides.map(({ board, loaded, next }) => [rowsOf(board), loaded, next]);
    expect(left).toEqual(right);
    fireTogether(state, angle);
  }
});

test('each stream is mapped onto the kinds on its own board', () => {
  const state = startVersus();
  setBoard(state, 1, '7-------');
  fireTogether(state, 0);
  expect(state.sides[1]?.next).toBe(7);
  expect(kindsOn(state.sides[0].board)).toContain(state.sides[0].next);
});

test('the ceiling stays', () => {
  const state = startVersus();
  for (let shots = 0; shots < 10; shots++) {
    setBoard(state, 0, '7-------');
    expect(only('ceiling-dropped', fire(state, 0))).toEqual([]);
  }
});

describe('detached bubbles', () => {
  function sendNine() {
    const state = startVersus();
    setBoard(state, 0, '00-----7', '1------', '1234----', '2345---');
    setBoard(state, 1, '6------6');
    return { state, events: shoot(state, 0, [0, 2]) };
  }

  test('are sent, but not matched ones, and wait for the next shot on the other board', () => {
    const { state, events } = sendNine();
    expect(only('bubbles-sent', events)).toMatchObject([{ player: 0, count: 9 }]);
    expect(state.sides[1]?.incoming.map(({ kind }) => kind)).toEqual([1, 1, 2, 3, 4, 2, 3, 4, 5]);
    expect(rowsOf(state.sides[1].board)).toEqual(['6------6']);
  });

  test('arrive at most 7 at a time, in free cells that hang on something', () => {
    const { state } = sendNine();
    const { board } = state.sides[1];
    const arrivals = () => only('bubbles-arrived', fire(state, 0, 1))[0]?.bubbles.length;
    expect(arrivals()).toBe(7);
    expect(rowsOf(board).join('').replaceAll('-', '')).toHaveLength(2 + 1 + 7);
    expect(looseCells(board)).toEqual([]);
    expect(arrivals()).toBe(2);
  });
});

describe('a round', () => {
  test('is won by clearing the board', () => {
    const state = startVersus();
    expect(only('round-ended', winRound(state, 1))).toMatchObject([{ winner: 1 }]);
    expect(state).toMatchObject({
      phase: 'waiting',
      mode: { round: 1, contestants: [{ roundsWon: 0 }, { roundsWon: 1 }] },
    });
    tick(state, { type: 'proceed' });
    expect(state).toMatchObject({ phase: 'playing', mode: { round: 2 } });
  });

  test('is lost by crossing the line', () => {
    const state = startVersus();
    setBoard(state, 0, ...chainOf(12));
    expect(only('round-ended', shoot(state, 0, [12, 1]))).toMatchObject([{ winner: 1 }]);
  });

  test('is played again after a tie', () => {
    const state = startVersus();
    for (const player of [0, 1] as const) setBoard(state, player, '---00---');
    expect(only('round-ended', fireTogether(state, 0))).toMatchObject([{ winner: null }]);
    tick(state, { type: 'proceed' });
    expect(state).toMatchObject({
      phase: 'playing',
      mode: { round: 1, contestants: [{ roundsWon: 0 }, { roundsWon: 0 }] },
    });
  });
});

test.each([
  ['versus-friend', 0, { type: 'won', player: 0 }],
  ['versus-friend', 1, { type: 'won', player: 1 }],
  ['versus-easy', 1, { type: 'lost', player: 0 }],
] as const)('two rounds win the match: in %s, for player %i', (mode, winner, lastEvent) => {
  const state = startVersus(mode);
  winRound(state, 0);
  winRound(state, 1);
  expect(state.phase).toBe('waiting');
  expect(winRound(state, winner).at(-1)).toEqual(lastEvent);
  expect(state).toMatchObject({ phase: 'over', won: winner === 0 });
});
