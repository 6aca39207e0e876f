import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { starsByLevel } from '#shared/saved/progress';
import { clearHighscores, giveEntry, nameEntry } from '../../../renderer/actions/entries';
import { RANKED } from '../../../renderer/actions/launch';
import { editPlayer } from '../../../renderer/actions/players';
import { entry } from '../../support/entries';
import { openArcade } from '../../support/headless';
import { oneTo } from '../../support/runs';

const BALLOONS = { game: 'balloon-pop', seed: 1 };

const namesOf = (rows) => rows.value.map(({ name }) => name);

async function finishGame(arcade) {
  await arcade.play(BALLOONS);
  await arcade.pass(200);
  return arcade.saved('entries').at(-1);
}

test('one person alone is named by naming a highscore, and earlier entries keep their names', async () => {
  const arcade = await openArcade();
  const { saved } = arcade.services;
  nameEntry(arcade.services, (await finishGame(arcade)).id, '<b>Ada</b>');
  await finishGame(arcade);
  nameEntry(arcade.services, (await finishGame(arcade)).id, 'Tom');
  expect([namesOf(saved.players), namesOf(saved.entries)]).toEqual([
    ['Tom'],
    ['<b>Ada</b>', '<b>Ada</b>', 'Tom'],
  ]);
  expect((await arcade.reopen()).saved('entries').every(({ replay }) => replay)).toBe(true);
});

test('with several players, a typed name renames nobody, and renaming a player leaves a guest’s entry', async () => {
  const arcade = await openArcade();
  const { saved } = arcade.services;
  await arcade.playAs('Tom');
  await finishGame(arcade);
  nameEntry(arcade.services, (await finishGame(arcade)).id, 'Guest');
  expect(namesOf(saved.players)).toEqual(['Player', 'Tom']);
  editPlayer(arcade.services, saved.player.value, { name: 'Thomas', face: 'cap' });
  expect(namesOf(saved.entries)).toEqual(['Thomas', 'Guest']);
});

test('a child’s slow pace and kept run are the child’s alone', async () => {
  const arcade = await openArcade();
  await arcade.playAs('Child');
  arcade.changeSettings({ speed: 50 });
  await arcade.play(BALLOONS);
  await arcade.pass(3);
  await arcade.playAs('player');
  expect([arcade.session(), arcade.keptRunsOf('balloon-pop')]).toEqual([undefined, []]);
  expect(await finishGame(arcade)).toMatchObject({ player: 'first', assisted: false });

  await arcade.playAs('Child');
  const next = await arcade.reopen();
  await next.resume(next.keptRunsOf('balloon-pop')[0]);
  next.session().togglePause();
  await next.pass(200);
  expect(next.services.saved.ownEntries.value).toMatchObject([{ name: 'Child', assisted: true }]);
});

test('a result that is given away takes its stars along, and can be given back', async () => {
  const arcade = await openArcade();
  const { services } = arcade;
  const run = playWithBots(journey.rules, newSetup('bubble-shooter', 0, { mode: 'journey' }));
  services.runs.end({ id: 'won', player: 'first', purpose: RANKED }, run);
  const openLevels = () =>
    services.saved.players.value.map(
      ({ id }) => starsByLevel(arcade.saved('levels'), { ...run.setup, player: id }).size,
    );
  giveEntry(services, arcade.saved('entries')[0], 'Tom');
  expect([openLevels(), arcade.saved('entries')]).toMatchObject([
    [0, 1],
    [{ name: 'Tom', replay: { ticks: run.tick } }],
  ]);
  giveEntry(services, arcade.saved('entries')[0], 'Player');
  expect(openLevels()).toEqual([1, 0]);
});

test('a removed player leaves the tables, and comes back with all that was theirs', async () => {
  const first = await openArcade();
  await first.playAs('Tom');
  await finishGame(first);
  await first.command({ type: 'remove-player' });
  expect(namesOf(first.services.saved.players)).toEqual(['Player', 'Tom']);
  await first.confirm();
  await first.quit();

  const arcade = await first.reopen();
  const { saved } = arcade.services;
  expect([namesOf(saved.players), saved.entries.value]).toEqual([['Player'], []]);
  await arcade.playAs('TOM');
  expect(saved.ownEntries.value).toMatchObject([{ name: 'Tom', replay: {} }]);
});

test('Clear leaves the other players’ results alone', async () => {
  const arcade = await openArcade();
  await finishGame(arcade);
  await arcade.playAs('Tom');
  await finishGame(arcade);
  clearHighscores(arcade.services);
  await arcade.confirm();
  expect(namesOf(arcade.services.saved.entries)).toEqual(['Player']);
});

test('a player hears once, on coming back, that someone has taken their first place', async () => {
  const first = await openArcade();
  first.services.saved.save({ entries: [entry(1)] });
  await first.playAs('Tom');
  first.services.saved.save({
    entries: [entry(2, { player: first.services.saved.player.value.id, name: 'Tom' })],
  });
  expect(first.notices()).toEqual([]);

  const second = await first.reopen();
  await second.playAs('Player');
  expect(second.notices()).toEqual(['Player, Tom has taken your first place in Chain Reaction Classic!']);
  expect((await second.reopen()).notices()).toEqual([]);
});

test('a thirteenth player is refused in words', async () => {
  const arcade = await openArcade();
  for (const number of oneTo(12)) await arcade.playAs(`P${number}`);
  const players = arcade.services.saved.players.value;
  expect([players.length, new Set(players.map(({ face }) => face)).size]).toEqual([12, 12]);
  expect(arcade.notices()).toEqual(['There can be 12 players at most. Remove one first.']);
});
