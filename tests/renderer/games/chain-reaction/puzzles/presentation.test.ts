import { expect, test, vi } from 'vitest';
import { ending, feat } from '../../../../../renderer/games/chain-reaction/modes/puzzles/celebrations';
import { createControls } from '../../../../../renderer/games/chain-reaction/modes/puzzles/controls';
import { sound } from '../../../../../renderer/games/chain-reaction/modes/puzzles/sound';
import { devicesWith } from '../../../../support/devices';
import { ballAt, puzzleRun, wallAt } from '../../../../support/puzzles';
import { t } from '../../../../support/text';

function heard(groups, fields = {}) {
  const run = puzzleRun(groups, fields).click(100);
  const output = { play: vi.fn(), announce: vi.fn() };
  run.finish();
  for (const event of run.events) sound(event, output, run.state);
  return {
    sounds: output.play.mock.calls.map(([name]) => name),
    words: output.announce.mock.calls.flat().map((message) => t(message)),
  };
}

test.each([
  ['G', 'gold'],
  ['B', 'big'],
  ['S', 'slow'],
  ['R', 'rocket'],
  ['M', 'magnet'],
  ['X', 'glass'],
  ['A', 'crack'],
])('%s has a sound that a plain ball has not: %s', (letter, name) => {
  expect(heard([ballAt(letter, 100), ballAt('o', 700, 100)]).sounds).toContain(name);
  expect(heard([ballAt('o', 100)]).sounds).not.toContain(name);
});

test('armour that bursts, and an explosion that meets a wall, have theirs', () => {
  expect(heard([ballAt('A', 100), ballAt('o', 130)]).sounds).toContain('armour');
  expect(heard([ballAt('o', 100)], { walls: [wallAt(130)] }).sounds).toContain('thud');
});

test('a failed try says why', () => {
  expect(heard([ballAt('o', 700)]).words).toEqual(['1 ball short']);
  expect(heard([ballAt('G', 700)], { goal: 'gold' }).words).toEqual(['1 gold ball short']);
  expect(heard([ballAt('X', 100), ballAt('o', 700)]).words).toEqual(['The glass broke']);
});

test.each(['o', 'M'])('the last ball, a %s, is praised once', (letter) => {
  const run = puzzleRun([ballAt('o', 100), ballAt(letter, 140), ballAt('X', 700)]).click(60);
  const feats = [];
  while (run.state.attempt.status === 'playing') feats.push(feat(run.send().events.splice(0), run.state));
  expect(feats.filter(Boolean)).toMatchObject([{ word: 'chain-reaction.feat.every-ball' }]);
});

test('the last level of a world has a finale, which shows the next world if there is one', () => {
  const { state } = puzzleRun([ballAt('o', 100)]);
  const [within, between, last] = [7, 8, 40].map((level) => ending({ ...state, level }).finale);
  expect([within, t(between.next.line), t(last.title), last.next]).toEqual([
    undefined,
    'Ahead: The Boiler Room',
    'The last puzzle is solved!',
    undefined,
  ]);
});

test('the retry key and the right button retry, and a run that is repeated keeps its marks', () => {
  const before = puzzleRun([ballAt('o', 100)]).click(60);
  const send = vi.fn();
  const controls = createControls(puzzleRun([ballAt('o', 100)]), devicesWith(), send, before.state);
  controls.press({ action: 'retry', seat: 'right' });
  controls.point({ type: 'secondary', x: 1, y: 1, isTouch: false });
  controls.press({ action: 'hint', seat: 'right' });
  controls.beforeTick();
  expect(
    send.mock.calls
      .flat()
      .map(({ type }) => type)
      .join(),
  ).toBe('retry,retry,hint,mark,earlier-tries');
});
