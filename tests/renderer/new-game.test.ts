// The recipe for a new game, followed: its own code, and a line in each of the two lists.
import { expect, test, vi } from 'vitest';
import { gameOf } from '#shared/catalog';
import { listModes } from '#shared/engine/game';
import { parseCommandLine } from '#shared/host/command-line';
import { FIRST_MENU_STATE, itemsOf, menuBar } from '#shared/host/menu';
import { tableOf } from '#shared/saved/highscores';
import { summariseMode } from '../../renderer/ui/screens/mode-summary';
import { openArcade } from '../support/headless';

vi.mock('#shared/games/index', async (original) => ({
  GAME_LIST: [...(await original()).GAME_LIST, (await import('../support/safe-game')).safeGame],
}));
vi.mock('../../renderer/games/index', async (original) => ({
  PRESENTATIONS: {
    ...(await original()).PRESENTATIONS,
    safe: (await import('../support/safe-game')).safePresentation,
  },
}));

/** Dials the digit that the safe shows, or else the one after it. */
async function dial(arcade, ...areRight: boolean[]) {
  for (const isRight of areRight) {
    const { controls, state } = arcade.session();
    while (controls.aim() !== (state.digit + Number(!isRight)) % 10) controls.press({ action: 'turn' });
    controls.press({ action: 'fire' });
    await arcade.pass(0.2);
  }
}

test('a game with a new kind of input is played, kept, continued and ranked', async () => {
  const first = await openArcade();
  await first.play({ game: 'safe' });
  await dial(first, true, false, false, false);
  await first.restart();
  await dial(first, true, false, true);
  const left = first.session().run;
  first.showLobby();

  const second = await first.reopen();
  await second.resume(second.keptRunsOf('safe')[0]);
  expect(second.session().run).toMatchObject({
    tick: left.tick,
    state: { score: 20, slips: 1 },
    log: left.log,
  });
  second.session().togglePause();
  await dial(second, true, false, false);

  const third = await second.reopen();
  const entries = third.saved('entries');
  expect(tableOf(entries, entries[0])).toMatchObject([
    { game: 'safe', score: 30 },
    { game: 'safe', score: 10 },
  ]);
  expect(third.keptRunsOf('safe')).toEqual([]);
});

test('its own assist is saved, can be turned on in mid-run, and comes back from its replay file', async () => {
  const first = await openArcade();
  await first.play({ game: 'safe' });
  await dial(first, true, false, false);
  first.session().pause();
  first.changeSettings({ spareSlip: true });
  first.session().togglePause();
  await dial(first, false, true, false);
  expect(first.saved('entries')).toMatchObject([{ score: 20, assisted: true }]);

  await first.command({ type: 'save-replay' });
  const [[, name, text]] = first.services.host.saveFile.mock.calls;
  const second = await first.reopen();
  await second.command({ type: 'file', file: { name, bytes: Buffer.from(text) } });
  expect(second.session().run.state).toMatchObject({ score: 20, slips: 4 });
  expect(second.services.saved.settings.value).toMatchObject({ spareSlip: true, buttons: { turn: 3 } });
});

test('a fresh start counts a kept run by its own mode’s rules', async () => {
  const arcade = await openArcade();
  await arcade.play({ game: 'safe', mode: 'drill', seed: 5 });
  await dial(arcade, true, true, true);
  await arcade.restart();
  expect(arcade.saved('entries')).toMatchObject([{ mode: 'drill', score: 30 }]);
});

test('the lobby lists its modes, and tells a best where one is kept', async () => {
  const arcade = await openArcade();
  await arcade.play({ game: 'safe' });
  await dial(arcade, true, false, false, false);
  const earned = { player: 'first', entries: arcade.saved('entries'), levels: [] };
  expect(listModes(gameOf('safe')).map((listed) => summariseMode('safe', listed, earned))).toMatchObject([
    { type: 'best', entry: { score: 10 } },
    { type: 'no-best' },
    undefined,
  ]);
});

test('the command line and the menu offer it, and a second Classic has an id of its own', () => {
  expect(parseCommandLine(['--game', 'safe', '--mode', 'calm']).start).toMatchObject({
    game: 'safe',
    mode: 'calm',
  });
  const ids = itemsOf(menuBar(FIRST_MENU_STATE)).map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining(['play/safe', 'play/safe/classic', 'play/bubble-shooter/classic']),
  );
  expect([...new Set(ids)]).toEqual(ids);
});
