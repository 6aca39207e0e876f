import { describe, expect, test } from 'vitest';
import { NO_ASSISTS } from '#shared/catalog';
import { shotPosition } from '#shared/games/bubble-shooter/rules/launcher';
import { fire, only, shoot, startGame, startOn, tick, typesOf, wait, waitForLanding } from '../play';

const NO_TIMER = { ...NO_ASSISTS, noShotTimer: true };

describe('a shot', () => {
  test('flies at 22 diameters a second', () => {
    const state = startOn('0-----');
    tick(state, { type: 'fire', player: 0, angle: 0 });
    wait(state, 59);
    expect(shotPosition(state.sides[0].shot, 0, { x: 0, y: 0 }).y).toBeCloseTo(516 - 11 * 36);
  });

  test.each([1, -1])('stays within 84° of straight up (side %i)', (sign) => {
    expect(only('fired', fire(startGame(), sign * 1200))).toMatchObject([{ angle: sign * 840 }]);
  });

  test('flies alone: firing during it only turns the launcher', () => {
    const state = startGame();
    tick(state, { type: 'fire', player: 0, angle: 0 });
    expect(tick(state, { type: 'fire', player: 0, angle: 200 })).toEqual([]);
    expect(only('landed', waitForLanding(state))).toHaveLength(1);
    expect(state.sides[0].aim).toBe(200);
  });

  test('can follow a knock-down in the very next tick', () => {
    const state = startOn('1-00--');
    shoot(state, 0, [1, 2]);
    expect(typesOf(tick(state, { type: 'fire', player: 0, angle: 0 }))).toEqual(['fired']);
  });
});

describe('the shot timer', () => {
  test('fires along the current aim, and that counts as a shot', () => {
    const state = startGame();
    tick(state, { type: 'aim', player: 0, angle: -123 });
    expect(only('fired', wait(state, 1439))).toMatchObject([{ angle: -123 }]);
    waitForLanding(state);
    expect(state.sides[0]).toMatchObject({ shots: 1, shotsUntilDrop: 9 });
  });

  test('starts when the shot before has landed', () => {
    const state = startGame();
    wait(state, 500);
    fire(state, 800);
    expect(typesOf(wait(state, 1439))).toEqual(['hurry']);
    expect(typesOf(tick(state))).toEqual(['fired']);
  });

  test('is not reset by a swap', () => {
    const state = startGame();
    wait(state, 1439);
    expect(typesOf(tick(state, { type: 'swap', player: 0 }))).toEqual(['swapped', 'fired']);
  });

  test('does not run with the assist', () => {
    expect(typesOf(wait(startGame({ assists: NO_TIMER }), 3000))).toEqual(['level-started']);
  });

  test('stops for both launchers when the assist is switched on, and later starts afresh', () => {
    const state = startGame({ mode: 'together' });
    wait(state, 1000);
    tick(state, { type: 'assist', assists: NO_TIMER });
    expect(state.sides.map((side) => side.readyTicks)).toEqual([0, 0]);
    expect(wait(state, 2000)).toEqual([]);
    tick(state, { type: 'assist', assists: NO_ASSISTS });
    expect(typesOf(wait(state, 1438))).toEqual(['hurry', 'hurry']);
    expect(typesOf(tick(state))).toEqual(['fired', 'fired']);
  });

  test('runs on when another assist changes', () => {
    const state = startGame();
    wait(state, 1439);
    const assists = { ...NO_ASSISTS, fullGuide: true };
    expect(typesOf(tick(state, { type: 'assist', assists }))).toEqual(['fired']);
  });
});

test.each(['playing', 'waiting', 'over'] as const)('assists change while the game is %s', (phase) => {
  const state = Object.assign(startGame(), { phase });
  tick(state, { type: 'assist', assists: NO_TIMER });
  expect(state).toMatchObject({ phase, assists: NO_TIMER });
});

describe('dealing', () => {
  test('a swap exchanges the loaded bubble and the next, which moves up after a shot', () => {
    const state = startOn('1----2');
    const side = Object.assign(state.sides[0], { loaded: 1, next: 2 });
    tick(state, { type: 'swap', player: 0 });
    expect(only('fired', fire(state, 0))).toMatchObject([{ kind: 2 }]);
    expect(side.loaded).toBe(1);
  });

  test('kinds are drawn uniformly from those on the board, however many of each, and no special cell', () => {
    const dealt = Array.from(
      { length: 900 },
      (_, seed) => startGame({ maps: '1111146WBS' }, seed).sides[0].next,
    );
    expect(new Set(dealt)).toEqual(new Set([1, 4, 6]));
    for (const kind of [1, 4, 6]) {
      expect(dealt.filter((other) => other === kind).length / 900).toBeCloseTo(1 / 3, 1);
    }
  });

  test('a waiting bubble whose kind leaves the board is dealt again, and says so', () => {
    const state = startOn('5-00--');
    state.sides[0].next = 0;
    expect(only('dealt-again', shoot(state, 0, [1, 2]))[0]).toMatchObject({ slot: 'loaded', from: 0, to: 5 });
    expect(state.sides[0]).toMatchObject({ loaded: 5, next: 5 });
  });
});
