import { expect, test } from 'vitest';
import { gameOf } from '#shared/catalog';
import { showEditor } from '../../../renderer/actions/editor';
import { playMode } from '../../../renderer/actions/launch';
import { openArcade } from '../../support/headless';

async function open() {
  const arcade = await openArcade();
  const { navigation } = arcade.services;
  const where = () =>
    [navigation.screen.peek().name, ...navigation.dialogs.peek().map(({ name }) => name)].join(' ');
  return { ...arcade, navigation, where };
}

test('Esc leads out one step at a time: a dialog, the map, the welcome card', async () => {
  const { services, command, navigation, where } = await open();
  await playMode(services, { game: 'bubble-shooter', mode: 'journey' });
  await command({ type: 'highscores' });
  const steps = [1, 2, 3, 4].map(() => [where(), navigation.goBack()][0]);
  expect(steps).toEqual(['map highscores', 'map', 'welcome', 'lobby']);
});

test('a dialog pauses the run, which cannot be resumed from behind it', async () => {
  const { play, command, navigation, session } = await open();
  await play({ game: 'balloon-pop' });
  expect(navigation.activeControls()).toBe(session().controls);
  await command({ type: 'settings' });
  await command({ type: 'toggle-pause' });
  expect([session().motion.value, navigation.activeControls()]).toEqual(['paused', undefined]);
});

test('a screen that is still loading gives way to one that is asked for after it', async () => {
  const { play, navigation, where } = await open();
  const starting = play({ game: 'chain-reaction' });
  navigation.showLobby();
  await starting;
  expect(where()).toBe('lobby');
});

test.each([
  [{ game: 'bubble-shooter' }, 'welcome', 'classic'],
  [{ game: 'bubble-shooter', mode: 'endless' }, 'welcome', 'endless'],
  [{ game: 'bubble-shooter', mode: 'journey', level: 57 }, 'play', 'journey'],
])('the command to play %j shows the %s screen of %s', async (choices, screen, mode) => {
  const { command, navigation, where, session } = await open();
  await command({ type: 'play', ...choices });
  expect([where(), navigation.mode.value.id]).toEqual([screen, mode]);
  expect(session()?.context.purpose).toEqual(choices.level && { kind: 'practice' });
});

test('a level file is practised from the lobby, and opened for editing in the editor', async () => {
  const { services, command, where, session } = await open();
  const file = { name: 'mine', bytes: Buffer.from('001122\n\n334455') };
  await command({ type: 'file', file, level: 3 });
  expect(services.notices.shown.value).toEqual(['mine has 2 levels, so there is no level 3.']);
  await command({ type: 'file', file, level: 2 });
  expect(session().run.setup).toMatchObject({ game: 'bubble-shooter', mode: 'classic', level: 2 });
  await showEditor(services, gameOf('bubble-shooter'));
  await command({ type: 'file', file });
  expect(where()).toBe('editor');
});

test('a dialog that is opened while a run loads stays open, over that run paused', async () => {
  const { play, navigation, where, session } = await open();
  const starting = play({ game: 'balloon-pop' });
  navigation.openDialog({ name: 'settings' });
  await starting;
  expect([where(), session().motion.value]).toEqual(['play settings', 'paused']);
});

test('Esc on such a dialog closes only that, and a dialog that led to the run is closed by it', async () => {
  const { play, navigation, where } = await open();
  navigation.openDialog({ name: 'levels' });
  const starting = play({ game: 'balloon-pop' });
  navigation.stackDialog({ name: 'about' });
  navigation.goBack();
  await starting;
  expect(where()).toBe('play');
});

test('a run that loses the focus while it loads starts paused, and the next one does not', async () => {
  const { play, navigation, session } = await open();
  const starting = play({ game: 'balloon-pop' });
  navigation.pause();
  await starting;
  expect(session().motion.value).toBe('paused');
  await play({ game: 'bubble-shooter' });
  expect(session().motion.value).toBe('running');
});
