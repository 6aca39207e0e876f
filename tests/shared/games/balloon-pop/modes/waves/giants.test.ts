import { expect, test } from 'vitest';
import { hitsLeft } from '#shared/games/balloon-pop/modes/waves/giants';
import { row, trial } from '../../../../../support/waves';

const FAR_ESCORTS = [{ count: 2, size: 20, orbit: [380, 380] }];
const BYSTANDER = row('X', 20);

function fight(way: string, plan = {}, groups = [BYSTANDER]) {
  const giant = { way, size: 80, hits: 8, roam: 0, beat: 6, loop: 10, escorts: FAR_ESCORTS, ...plan };
  const game = trial(groups, { giant, seconds: 2 });
  return { ...game, left: () => hitsLeft(game.state.round.wave.giant, game.state.round.giants) };
}

test('a giant takes a hit for each click, but none from hammering, and its wave ends as it bursts', () => {
  const { state, pop, pass, left } = fight('swells', { hits: 2 });
  pop('giant');
  pop('giant');
  expect([left(), state.phase]).toEqual([1, 'playing']);
  pass(0.3);
  pop('giant');
  expect([left(), state.phase, state.score]).toEqual([0, 'waiting', 20]);
});

test('one that swells touches its escorts once in each beat, when a click on it pops a red', () => {
  const heartsAfter = (seconds: number) => {
    const { state, pop, pass } = fight('swells', { escorts: [{ count: 2, size: 20, orbit: [130, 130] }] });
    pass(seconds);
    pop('giant');
    return state.hearts;
  };
  expect([1, 4, 7].map(heartsAfter)).toEqual([2, 3, 2]);
});

test('one that dodges jumps to another of five perches after each hit', () => {
  const { pop, pass, balloons } = fight('dodges');
  const perches = Array.from({ length: 6 }, () => {
    pop('giant');
    pass(0.5);
    return [balloons('giant')[0].x, balloons('giant')[0].y].map(Math.round).join();
  });
  expect([new Set(perches).size, perches[5]]).toEqual([5, perches[0]]);
});

test('one with armour takes nothing from a click, and a hit from each green of a chain that touches it', () => {
  const { state, pop, pass, left } = fight('armoured', {}, [row('ooo')]);
  pop('giant');
  expect([left(), state.score]).toEqual([8, 0]);
  pass(1);
  pop('green');
  expect(left()).toBe(5);
});

test('one that splits becomes two and then four, and each hit takes exactly one off all that is left', () => {
  const { state, pop, pass, balloons, left } = fight('splits', { hits: 4 });
  const seen = [];
  while (state.phase === 'playing') {
    seen.push([left(), balloons('giant').length]);
    pop('giant');
    pass(0.6);
  }
  expect(seen.map(([hits]) => hits)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
  expect([seen[3][1], seen[4][1], seen[6][1]]).toEqual([1, 2, 3]);
});

test('its greens come round until it bursts, but score nothing after 30 s, so that sparing it does not pay', () => {
  const { state, pop, pass } = fight('swells', {}, [row('oo', 100)]);
  const scores = Array.from({ length: 4 }, () => {
    pop();
    pass(10);
    return state.score;
  });
  expect([scores, state.greensPopped]).toEqual([[40, 80, 120, 120], 8]);
});
