import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toTicks } from '#shared/engine/time';
import { depthOf, looseCells } from '#shared/games/bubble-shooter/board/grid';
import { VERSUS_MODES } from '#shared/games/bubble-shooter/modes/versus/index';
import {
  ATTACK_TICKS,
  COUNTDOWN_TICKS,
  OVERTIME_TICKS,
  TURN_TICKS,
} from '#shared/games/bubble-shooter/modes/versus/second-rules';
import {
  chainOf,
  fire,
  fireTogether,
  only,
  rowsOf,
  setBoard,
  shoot,
  startGame,
  tick,
  typesOf,
  wait,
} from '../../play';

const DUE_TICKS = ATTACK_TICKS.flight + ATTACK_TICKS.warning;
const { outcome } = VERSUS_MODES[3].rules;

/** A match for two, just after its countdown. */
function startRound(options = {}, seed = 1) {
  const state = startGame({ mode: 'versus-friend', options }, seed);
  wait(state, COUNTDOWN_TICKS);
  return state;
}

/** A shot that matches nothing, on a board with room for it. */
function miss(state, player) {
  setBoard(state, player, '7------6');
  return fire(state, 0, player);
}

/** The left player matches four and cuts nine loose. */
function sendTen(options = {}) {
  const state = startRound(options);
  setBoard(state, 0, '000----7', '1------', '1234----', '2345---');
  setBoard(state, 1, '6------6');
  return { state, events: shoot(state, 0, [0, 3]) };
}

function loseRound(state, player) {
  if (state.phase === 'waiting') {
    tick(state, { type: 'proceed' });
    wait(state, COUNTDOWN_TICKS);
  }
  state.levelTicks = OVERTIME_TICKS;
  setBoard(state, player, ...chainOf(12));
  return shoot(state, 0, [12, 1], player);
}

test('a round counts down from three, during which a launcher turns but does not fire', () => {
  const state = startGame({ mode: 'versus-friend' });
  const events = [
    ...tick(state, { type: 'fire', player: 0, angle: 300 }),
    ...wait(state, COUNTDOWN_TICKS - 1),
  ];
  expect(only('countdown', events).map(({ count }) => count)).toEqual([3, 2, 1, 0]);
  expect(state.sides[0]).toMatchObject({ aim: 300, shot: null, shots: 0, readyTicks: 0 });
  expect(typesOf(fire(state, 0))).toContain('landed');
});

test('two players who fire alike keep equal boards, through every row and attack, and tie', () => {
  const angles = fc.infiniteStream(fc.integer({ min: -700, max: 700 }));
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), angles, (seed, chains, stream) => {
      const state = startRound({ chains: Number(chains) }, seed);
      while (state.phase === 'playing') {
        fireTogether(state, stream.next().value);
        const [left, right] = state.sides.map(({ board, loaded, incoming }) => [
          rowsOf(board),
          loaded,
          incoming,
        ]);
        expect(left).toEqual(right);
        expect(looseCells(state.sides[0].board)).toEqual([]);
      }
      expect(state.mode).toMatchObject({ winner: null, round: 1 });
    }),
    { numRuns: 20 },
  );
});

describe('an attack', () => {
  test('is the matched bubbles beyond three, and all that were detached', () => {
    const { state, events } = sendTen();
    expect(only('bubbles-sent', events)).toMatchObject([{ player: 0, count: 4 - 3 + 9 }]);
    expect(state.sides[1].incoming).toHaveLength(10);
  });

  test('is nothing for a plain match of three', () => {
    const state = startRound();
    setBoard(state, 0, '00-----7');
    expect(typesOf(shoot(state, 0, [0, 2]))).toEqual([
      'fired',
      'landed',
      'knocked-down',
      'dealt-again',
      'dealt-again',
    ]);
  });

  test('does not land before it has flown across and hung above the board', () => {
    const { state } = sendTen();
    expect(only('bubbles-arrived', miss(state, 1))).toEqual([]);
    wait(state, DUE_TICKS);
    expect(only('bubbles-arrived', miss(state, 1))[0].bubbles).toHaveLength(7);
    expect(only('bubbles-arrived', miss(state, 1))[0].bubbles).toHaveLength(3);
  });

  test('lands on a player who does not fire, even one with no shot timer', () => {
    const { state } = sendTen();
    tick(state, { type: 'assist', assists: { speed: 100, noShotTimer: true } });
    expect(only('bubbles-arrived', wait(state, TURN_TICKS))).toMatchObject([{ player: 1 }]);
  });

  test('that takes a board past the line decides the round', () => {
    const { state } = sendTen();
    setBoard(
      state,
      1,
      ...Array.from({ length: 12 }, (_, row) => 'S'.repeat(7 - (row % 2)) + (row ? 'S' : '6')),
    );
    wait(state, TURN_TICKS);
    expect(state.mode).toMatchObject({ winner: 0, decider: 'attack' });
  });
});

test('a cleared board wins nothing, but sends ten more and is filled again', () => {
  const state = startRound();
  setBoard(state, 0, '---00---');
  expect(only('bubbles-sent', fire(state, 0))).toMatchObject([{ count: 10 }]);
  expect([state.phase, depthOf(state.sides[0].board)]).toEqual(['playing', 3]);
});

describe('a new row', () => {
  function shotsUntilRow(state) {
    let shots = 1;
    for (; !only('rows-entered', miss(state, 0)).some(({ player }) => player === 0); shots++)
      setBoard(state, 1, '6-------');
    return shots;
  }

  test('enters after eight shots, and sooner as the round goes on', () => {
    const state = startRound();
    const intervals = Array.from({ length: 30 }, () => shotsUntilRow(state));
    expect(intervals[0]).toBe(8);
    expect(intervals).toEqual(intervals.toSorted((a, b) => b - a));
    expect(intervals.at(-1)).toBeLessThanOrEqual(2);
  });

  test('comes to a player who never fires too, so that no round lasts for ever', () => {
    const state = startGame({ mode: 'versus-friend', assists: { speed: 100, noShotTimer: true } });
    wait(state, toTicks(300));
    expect(state.phase).toBe('waiting');
  });
});

describe('a side whose own shot or new row crosses the line', () => {
  function atTheLine(levelTicks, shotsUntilDrop = 8) {
    const state = startRound();
    state.levelTicks = levelTicks;
    setBoard(state, 0, ...chainOf(12));
    state.sides[0].shotsUntilDrop = shotsUntilDrop;
    return state;
  }

  test('only sheds those bubbles before overtime, for no points and no attack', () => {
    const [shot, pushed] = [atTheLine(COUNTDOWN_TICKS), atTheLine(COUNTDOWN_TICKS, 1)];
    for (const [state, events] of [
      [shot, shoot(shot, 0, [12, 1])],
      [pushed, wait(pushed, TURN_TICKS)],
    ]) {
      expect(only('knocked-down', events)).toMatchObject([{ player: 0, points: 0 }]);
      expect([state.phase, depthOf(state.sides[0].board), state.sides[1].incoming]).toEqual([
        'playing',
        12,
        [],
      ]);
    }
  });

  test('loses the round in overtime, which is announced once', () => {
    const [shot, pushed] = [atTheLine(OVERTIME_TICKS), atTheLine(OVERTIME_TICKS - 1, 1)];
    shoot(shot, 0, [12, 1]);
    expect(only('overtime', wait(pushed, TURN_TICKS))).toHaveLength(1);
    expect([shot.mode, pushed.mode]).toMatchObject([
      { winner: 1, decider: 'shot' },
      { winner: 1, decider: 'row' },
    ]);
  });
});

test('each side has its own handicap: its rows, their pace, and how many bubbles land at a time', () => {
  const options = { rows: 7, pace: 4, rows2: 2, pace2: 32 };
  const sides = startRound(options).sides.map(({ board, shotsUntilDrop }) => [
    depthOf(board),
    shotsUntilDrop,
  ]);
  expect(sides).toEqual([
    [7, 4],
    [2, 32],
  ]);
  const { state } = sendTen(options);
  wait(state, DUE_TICKS);
  expect(only('bubbles-arrived', miss(state, 1))[0].bubbles).toHaveLength(1);
});

describe('a detached bubble that could complete a group', () => {
  /** The shot drops a 1. The pair of 1s holds a 2, which the pair of 2s wants. */
  function dropOne(chains) {
    const state = startRound({ chains });
    setBoard(state, 0, '00-11227', '1--2---');
    return { state, events: shoot(state, 0, [1, 1]) };
  }

  test('flies up to it with Chains on, and what that drops may follow, all as one shot', () => {
    const { state, events } = dropOne(1);
    expect(only('chained', events).map(({ link }) => link)).toEqual([1, 2]);
    expect(rowsOf(state.sides[0].board)).toEqual(['-------7']);
    expect(state.sides[0]).toMatchObject({ shots: 1, shotsUntilDrop: 7 });
  });

  test('only falls with Chains off', () => {
    expect(rowsOf(dropOne(0).state.sides[0].board)).toEqual(['---11227', '---2---']);
  });
});

test('only the line loses a round, two rounds win the match, and each seat has its own result', () => {
  const state = startRound();
  expect(only('round-ended', loseRound(state, 1))).toMatchObject([{ winner: 0 }]);
  loseRound(state, 0);
  expect(loseRound(state, 0).at(-1)).toEqual({ type: 'won', player: 1 });
  expect([outcome(state, 0), outcome(state, 1)]).toMatchObject([
    { counts: true, won: false, cleared: 1 },
    { counts: true, won: true, cleared: 2 },
  ]);
});
