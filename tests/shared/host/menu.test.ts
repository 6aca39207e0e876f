import { expect, test } from 'vitest';
import { gameOf } from '#shared/catalog';
import { FIRST_MENU_STATE, itemsOf, menuBar, withoutItems } from '#shared/host/menu';
import { t } from '../../support/text';

const itemsIn = (state = {}) => itemsOf(menuBar({ ...FIRST_MENU_STATE, ...state }));
const item = (label, state) => itemsIn(state).find((each) => t(each.label) === label);

test('Game holds the promised items directly, with their accelerators', () => {
  const { entries } = menuBar(FIRST_MENU_STATE).find((menu) => t(menu.label) === 'Game');
  const items = entries.filter((entry) => entry.kind === 'item');
  expect(Object.fromEntries(items.map((each) => [t(each.label), each.accelerator]))).toMatchObject({
    'Balloon Pop': 'CmdOrCtrl+1',
    'Chain Reaction': 'CmdOrCtrl+2',
    'Bubble Shooter': 'CmdOrCtrl+3',
    Restart: 'CmdOrCtrl+R',
    Highscores: 'CmdOrCtrl+Shift+H',
    Settings: 'CmdOrCtrl+,',
    'Jump to Level…': 'CmdOrCtrl+Shift+L',
  });
});

test('Jump to Level… is hidden until the secret is found', () => {
  expect(item('Jump to Level…').visible).toBe(false);
  expect(item('Jump to Level…', { secretFound: true }).visible).toBe(true);
});

test('every mode of a game with several has an item', () => {
  const modes = itemsIn().flatMap(({ action }) => action.mode ?? []);
  const games = ['balloon-pop', 'chain-reaction', 'bubble-shooter'].map(gameOf);
  expect(modes.sort()).toEqual(
    games.flatMap((game) => [...game.modes, game.daily].map((mode) => mode.id)).sort(),
  );
});

test('no id or accelerator is used twice, and none is one that the page handles', () => {
  const ids = itemsIn().map((each) => each.id);
  const pageKeys = ['Escape', 'P', 'CmdOrCtrl+S', 'CmdOrCtrl+Z', 'CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'];
  const keys = [...pageKeys, ...itemsIn().flatMap((each) => each.accelerator ?? [])];
  expect([...new Set(ids)]).toEqual(ids);
  expect([...new Set(keys)]).toEqual(keys);
});

test.each([
  ['none', ['Mute']],
  ['running', ['Pause', 'Restart', 'Mute']],
  ['paused', ['Resume', 'Restart', 'Mute']],
])('with play %s, the player can pick %j', (play, labels) => {
  const usable = itemsIn({ play }).filter(({ enabled = true, visible = true }) => enabled && visible);
  expect(
    usable.map((each) => t(each.label)).filter((label) => /^(Pause|Resume|Restart|Mute)/.test(label)),
  ).toEqual(labels);
});

test('Pause never resumes, though a native menu still shows it after its opening has paused', () => {
  expect(item('Pause').action).toEqual({ type: 'pause' });
});

test('Mute and Save Replay… follow the status', () => {
  expect([item('Mute').checked, item('Mute', { muted: true }).checked]).toEqual([false, true]);
  expect(item('Save Replay…').enabled).toBe(false);
  expect(item('Save Replay…', { play: 'paused' }).enabled).toBe(true);
});

test('each player has an item, and only one of several can be removed', () => {
  const players = ['Zoë', 'Tom'].map((name, index) => ({ id: `id-${index}`, name, isPlaying: index === 1 }));
  expect(players.map(({ name }) => item(name, { players }))).toMatchObject([
    { checked: false, action: { type: 'switch-player', id: 'id-0' } },
    { checked: true },
  ]);
  expect(
    [players, players.slice(1)].map((each) => item('Remove Player…', { players: each }).enabled),
  ).toEqual([true, false]);
});

test('leaving out a last item leaves no separator dangling', () => {
  const [file] = withoutItems(menuBar(FIRST_MENU_STATE), ({ action }) => action === 'quit');
  expect(file.entries.at(-1).id).toBe('restore-backup');
});
