import { expect } from 'vitest';
import {
  loseKeptRun,
  nearlyLostRun,
  noticesOf,
  seeHeading,
  seeTimePass,
  startPlaying,
} from '../support/desktop-steps';
import { test } from '../support/e2e';
import { entry, player } from '../support/entries';
import { press } from '../support/playing';
import { oneTo } from '../support/runs';

const PLAYERS = { version: 2, players: [player('Zoë', { id: 'first', face: 'smile' }), player('Tom')] };

const playingAs = (page, name: string) =>
  page.getByRole('button', { name: `Playing as ${name}. Change player` });
const namesOn = (page) => page.locator('.score-table bdi').allTextContents();

test('players are added, renamed, switched, removed and brought back, from the lobby and the menu', async ({
  launch,
}) => {
  const first = await launch();
  const { page } = first;
  await playingAs(page, 'Player').click();
  await press(page, 'Add a player');
  await page.getByRole('textbox').waitFor();
  await page.keyboard.type('player');
  await page.getByText('Player is here already.').waitFor();
  await page.getByRole('textbox').fill('<i>Tom</i>');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: '<i>Tom</i>', pressed: true }).waitFor();

  await first.menu('Rename Player…');
  await page.getByRole('textbox').fill('Tom');
  await press(page, 'Pirate');
  await press(page, 'Save');
  await playingAs(page, 'Tom').waitFor();
  await first.menu('Player');
  await playingAs(page, 'Player').waitFor();

  const app = await first.restart(['--player', 'tom', '--game', 'balloon-pop']);
  await app.page.locator('.welcome').waitFor();
  await playingAs(app.page, 'Tom').waitFor();
  await app.menu('Remove Player…');
  await press(app.page, 'Remove');
  await press(app.page, 'Bring back Tom');
  await expect
    .poll(async () => (await app.household()).players)
    .toMatchObject([{ name: 'Tom', face: 'pirate', isRemoved: false }]);
});

test('another name on a result card offers that player the result, and whoever it beats hears of it', async ({
  launch,
}) => {
  const entries = [entry(1, { game: 'balloon-pop', level: 1, ticks: 5 })];
  const app = await launch({
    saved: {
      'players.json': PLAYERS,
      'runs.json': nearlyLostRun(),
      'highscores.json': { version: 2, entries },
    },
  });
  const { page } = app;
  await loseKeptRun(page);
  await page.getByRole('textbox').fill('tom');
  await page.getByRole('button', { name: 'Give this result to Tom' }).press('Enter');
  await page.getByRole('dialog').getByText('This result is now Tom’s.').waitFor();
  await app.menu('Lobby');
  await expect
    .poll(() => noticesOf(page))
    .toEqual(['Zoë, Tom has taken your first place in Balloon Pop Classic!']);
  expect((await app.household()).entries).toMatchObject([
    { player: 'first' },
    { player: 'tom', name: 'Tom' },
  ]);
});

test('a table shows the household’s top ten, and one press one’s own', async ({ launch }) => {
  const entries = [
    entry(1),
    ...oneTo(10).map((number) => entry(10 + number, { player: 'tom', name: 'Tom' })),
  ];
  const app = await launch({
    saved: { 'players.json': PLAYERS, 'highscores.json': { version: 2, entries } },
  });
  await press(app.page, 'Highscores');
  await expect.poll(() => namesOn(app.page)).toEqual(Array(10).fill('Tom'));
  await press(app.page, 'Zoë');
  await expect.poll(() => namesOn(app.page)).toEqual(['Zoë']);
});

test('Enter on a welcome card continues the kept run, and Play asks before it ends it', async ({
  launch,
}) => {
  const app = await launch({ args: ['--game', 'balloon-pop'] });
  const { page } = app;
  await startPlaying(page);
  await seeTimePass(page);
  await app.menu('Balloon Pop');
  await page.getByRole('button', { name: /^Continue Classic, 0:0\d$/ }).waitFor();
  await page.keyboard.press('Enter');
  await seeHeading(page, 'Paused');

  await app.menu('Balloon Pop');
  await press(page, 'Play');
  await seeHeading(page, 'Start afresh?');
  const [{ id }] = (await app.household()).runs;
  await startPlaying(page, 'Start afresh');
  await expect.poll(async () => (await app.household()).endedRuns).toMatchObject([{ id }]);
});
