import { describe, expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { rowsLeft } from '#shared/games/bubble-shooter/board/board';
import { chainOf, only, rowsOf, shoot, startGame, startOn, tick, typesOf, wait, wasteShot } from '../play';
import { bubbleShooter } from '../../../../support/classic-rules';
import { causeThrownBy } from '../../../../support/text';

describe('the line', () => {
  test('is 12 rows below the ceiling, and each drop removes one', () => {
    const state = startOn(...chainOf(11));
    const waste = (shots: number) => Array.from({ length: shots }, () => wasteShot(state));
    expect(rowsLeft(state.sides[0].board)).toBe(12);
    waste(11);
    expect([rowsLeft(state.sides[0].board), state.phase]).toEqual([11, 'playing']);
    expect(typesOf(wasteShot(state)).slice(-2)).toEqual(['ceiling-dropped', 'lost']);
  });

  test('spares a shot that lands past it and matches', () => {
    const state = startOn(...chainOf(11), '00---');
    shoot(state, 0, [12, 2]);
    expect(state.phase).toBe('playing');
  });

  test('spares the last bubble cleared, though the ceiling was due', () => {
    const state = startOn(...chainOf(12));
    state.sides[0].shotsUntilDrop = 1;
    expect(typesOf(shoot(state, 0, [1, 3]))).not.toContain('ceiling-dropped');
    expect(state.won).toBe(true);
  });

  test('ends the run: nothing follows a loss', () => {
    const state = startOn(...chainOf(12), '', '0-----');
    shoot(state, 0, [12, 1]);
    const ended = structuredClone(state);
    expect(tick(state, { type: 'proceed' }, { type: 'fire', player: 0, angle: 0 })).toEqual([]);
    expect(state).toEqual(ended);
  });
});

describe('a cleared level', () => {
  function clearAfterOneDrop() {
    const state = startOn('--00--', '', '# Second', '1-------');
    for (let shots = 0; shots < 8; shots++) wasteShot(state);
    shoot(state, 0, [1, 2]);
    return state;
  }

  test('scores 1,000 for each row left between the ceiling and the line', () => {
    expect(clearAfterOneDrop()).toMatchObject({ bonus: 11_000, sides: [{ score: 11_030 }] });
  });

  test('waits at its card with the clock stopped', () => {
    const state = clearAfterOneDrop();
    const { ticks } = state;
    expect(wait(state, 2000)).toEqual([]);
    expect(state).toMatchObject({ phase: 'waiting', ticks });
  });

  test('is followed by one with the ceiling and the count of shots afresh, and the score kept', () => {
    const state = clearAfterOneDrop();
    tick(state, { type: 'proceed' });
    expect(tick(state)).toEqual([{ type: 'level-started', level: 2 }]);
    expect(state).toMatchObject({
      levelName: 'Second',
      sides: [{ board: { drops: 0 }, shots: 0, shotsUntilDrop: 8, score: 11_030 }],
    });
  });
});

test('bubbles that hang on nothing fall at the start, score nothing and are never dealt', () => {
  const state = startOn('0-----', '--123');
  expect(state.sides[0]).toMatchObject({ loaded: 0, next: 0 });
  expect(only('knocked-down', tick(state))).toMatchObject([{ bubbles: { length: 3 }, points: 0 }]);
  expect(rowsOf(state.sides[0].board)).toEqual(['0-----']);
});

test('a run counts once it has scored, and keeps its biggest match and drop', () => {
  const state = startOn('5-00--', '--1--');
  expect(bubbleShooter.outcome(state).counts).toBe(false);
  shoot(state, 0, [0, 4]);
  const records = { biggestMatch: 3, biggestDrop: 1 };
  expect(bubbleShooter.outcome(state)).toMatchObject({ counts: true, score: 50, cleared: 0, records });
});

test('a jump to a level starts with no points and no levels cleared', () => {
  expect(bubbleShooter.outcome(startGame({ level: 3 }))).toMatchObject({ level: 3, score: 0, cleared: 0 });
});

describe("a player's own set", () => {
  test('that is unfit, or too short, is refused with the cause', () => {
    expect(causeThrownBy(() => startOn('00x000'))).toContain('line 1, column 3: "x" is not a cell');
    expect(causeThrownBy(() => startGame({ maps: '000000', level: 2 }))).toContain(
      'the last level of this set is 1',
    );
  });

  test('can be cut down to the part that a run used, which gives the same run', () => {
    const maps = ['# Skipped\n223344', '001122', '334455', '556677', '# Unseen\n776655'].join('\n\n');
    const setup = newSetup('bubble-shooter', 1, { maps, level: 2 });
    const whole = playWithBots(bubbleShooter, setup, 600).state;
    const used = bubbleShooter.mapsUsed?.(whole);
    const cut = playWithBots(bubbleShooter, { ...setup, maps: used }, 600).state;
    expect(whole.level).toBe(3);
    expect(used).not.toMatch(/Skipped|Unseen/);
    expect({ ...cut, mode: whole.mode }).toEqual(whole);
  });
});
