import { expect, test } from 'vitest';
import { HURRY_TICKS } from '#shared/games/bubble-shooter/rules/launcher';
import { loadMode } from '../../../../../renderer/actions/load-game';
import { FACES } from '../../../../../renderer/theme/faces';
import { MASCOT } from '../../../../../renderer/theme/mascot';
import { pairFeat, soloFeat } from '../../../../../renderer/games/bubble-shooter/view/feats';
import { operatorMood } from '../../../../../renderer/games/bubble-shooter/view/operator-mood';
import { chainOf, fire, shoot, startGame, startOn, wait } from '../../../../shared/games/bubble-shooter/play';
import { t } from '../../../../support/text';
import { viewOf } from '../../../../support/views';

function praiseOf(state, events) {
  const feat = soloFeat(events, state);
  return feat && [t(feat.word), feat.size];
}

test('praise grows with a drop', () => {
  const dropOf = (count) => {
    const bubbles = ['matched', 'matched', 'matched', ...Array(count).fill('detached')].map((cause) => ({
      cause,
      row: 0,
    }));
    return praiseOf(startGame(), [{ type: 'knocked-down', player: 0, points: 30, bounces: 0, bubbles }]);
  };
  expect([2, 3, 7, 10].map(dropOf)).toEqual([
    undefined,
    ['Nice drop!', 1],
    ['Huge drop!', 2],
    ['Avalanche!', 3],
  ]);
});

test('a match off one wall is a bank shot, and off more a trick shot', () => {
  const praiseAt = (angle) => {
    const state = startOn('111111', '00000');
    state.sides[0].loaded = 0;
    return praiseOf(state, fire(state, angle));
  };
  expect([0, 200, 500].map(praiseAt)).toEqual([undefined, ['Bank shot!', 1], ['Trick shot!', 2]]);
});

test('the mascot frets at the line, and clearing the last row is a close call', () => {
  const state = startOn(...chainOf(10, 'S--11-'), '0-----', '0----');
  const [side] = state.sides;
  expect(operatorMood(side, state)).toBe('fretting');
  expect(praiseOf(state, shoot(state, 0, [11, 1]))).toEqual(['Close call!', 2]);
  expect(operatorMood(side, state)).toBe('happy');
  wait(state, HURRY_TICKS);
  expect(operatorMood(side, state)).toBe('fretting');
});

test('a bot’s feat gets no praise, and a second person’s stands over their own board', () => {
  const state = startGame({ mode: 'versus-friend' });
  const events = [{ type: 'knocked-down', player: 1, points: 30, bounces: 1, bubbles: [{ row: 0 }] }];
  expect([soloFeat(events, state), pairFeat(events, state).wordPlace.x]).toEqual([undefined, 600]);
});

test('on a loss the mascot sulks, and the bubble past the line is ringed', async () => {
  const state = startOn(...chainOf(12));
  const events = shoot(state, 1, [12, 1]);
  const { x, y } = events.find(({ type }) => type === 'landed');
  const { sprites } = (await viewOf({ game: 'bubble-shooter' }))(state, events, 0);
  expect(sprites.filter(({ texture }) => texture.width === 84)).toMatchObject([
    { x, y },
    { x, y },
  ]);
  expect(operatorMood(state.sides[0], state)).toBe('sulking');
});

test('whoever wins a round cheers, and the other sulks', () => {
  const state = { ...startGame({ mode: 'versus-easy' }), phase: 'waiting' };
  state.sides[0].board.rows[12][0] = 1;
  expect(state.sides.map((side) => operatorMood(side, state))).toEqual(['sulking', 'cheering']);
});

test('whoever wins a match for two lifts the cup, and a bot that wins gets no finale', async () => {
  async function finaleOf(mode: string, winner: number) {
    const { presentation } = await loadMode({ game: 'bubble-shooter', mode });
    const state = startGame({ mode });
    const shown = presentation.forRun({}, [undefined, { name: 'Ben', face: 'cap' }]);
    return shown.ending({ ...state, phase: 'over', mode: { ...state.mode, winner } }).finale;
  }
  expect((await finaleOf('versus-friend', 0)).winner).toBe(MASCOT);
  expect((await finaleOf('versus-friend', 1)).winner).toBe(FACES.cap.costume);
  expect(await finaleOf('versus-hard', 1)).toBeUndefined();
});
