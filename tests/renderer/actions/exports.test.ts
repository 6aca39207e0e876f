import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printExport } from '#shared/saved/export-file';
import { tableOf } from '#shared/saved/highscores';
import { mergeChanges } from '#shared/saved/household';
import { starsByLevel } from '#shared/saved/progress';
import { statisticsOf } from '#shared/saved/statistics';
import { clearHighscores, undoClear } from '../../../renderer/actions/entries';
import { openBackup } from '../../../renderer/actions/exports';
import { entry, player } from '../../support/entries';
import { acceptImport, openArcade, opening, openingFixture } from '../../support/headless';
import { fixtureFolder, fixturePath } from '../../support/memory-storage';
import { oneTo } from '../../support/runs';
import { t } from '../../support/text';

const JOURNEY = { game: 'bubble-shooter', mode: 'journey' };
const OWN = readFileSync(fixturePath('exports/own-scores.json'), 'utf8');

const namesOf = (arcade) => arcade.services.saved.players.value.map(({ name }) => name);
const starsOf = ({ services: { saved } }) =>
  starsByLevel(saved.rows.levels.value, { ...JOURNEY, player: saved.player.value.id });

/** All that the current player sees of their own. */
function ownedIn(arcade) {
  const { saved, runs } = arcade.services;
  const { id, name, face } = saved.player.value;
  const withoutOwner = (rows) => new Set(rows.map((row) => ({ ...row, player: 0, changed: 0, isHidden: 0 })));
  const entries = saved.ownEntries.value;
  const tallies = saved.rows.tallies.value.filter((tally) => tally.player === id);
  const { speed, keys, highContrast } = saved.settings.value;
  return {
    ...{ name, face, speed, keys, highContrast, stars: starsOf(arcade), entries: withoutOwner(entries) },
    statistics: new Set(entries.map((key) => ({ ...statisticsOf(entries, tallies, key), recent: 0 }))),
    runs: withoutOwner(
      ['balloon-pop', 'chain-reaction', 'bubble-shooter'].flatMap((game) => runs.keptRunsOf(game)),
    ),
    drafts: saved.rows.drafts.value
      .filter((draft) => draft.player === id && draft.work)
      .map(({ work }) => work),
  };
}

test('another’s better scores are only added: own entries, replays and Journey stay as they were', async () => {
  const first = await openArcade(new Map([['highscores.json', OWN]]));
  const before = ownedIn(first);
  await first.command(openingFixture('exports/better-scores.json'));
  expect(first.saved('entries')).toHaveLength(15);
  acceptImport(first.services);
  await first.quit();

  const arcade = await first.reopen();
  expect([ownedIn(arcade), namesOf(arcade).length]).toEqual([before, 2]);
  const leader = tableOf(arcade.services.saved.entries.value, JSON.parse(OWN).entries[0])[0];
  expect(leader.player).not.toBe('first');
});

test('importing the same file again adds nothing, not even a player', async () => {
  const arcade = await openArcade(new Map([['highscores.json', OWN]]));
  for (const file of ['better-scores', 'better-scores', 'own-scores'])
    await arcade.import(openingFixture(`exports/${file}.json`));
  const { length } = JSON.parse(readFileSync(fixturePath('exports/better-scores.json'), 'utf8')).entries;
  expect([namesOf(arcade).length, arcade.saved('entries').length]).toEqual([2, 15 + length]);
});

test('two machines’ unnamed first players are different people', async () => {
  const exportOf = (number) => opening(printExport(mergeChanges([{ entries: [entry(number)] }])));
  const arcade = await openArcade();
  await arcade.import(exportOf(1));
  await arcade.import(exportOf(2));
  expect(namesOf(arcade)).toEqual(['Player', 'Player 2']);
});

test.each([1, 2])(
  'an export of a household from version %i brings each player whole to a new machine',
  async (version) => {
    const old = await openArcade(fixtureFolder(version));
    const exported = await old.exported();
    const fresh = await openArcade();
    await fresh.import(opening(exported));
    expect(namesOf(fresh)).toEqual(namesOf(old));
    for (const name of namesOf(old)) {
      await old.playAs(name);
      await fresh.playAs(name);
      expect(ownedIn(fresh)).toEqual(ownedIn(old));
    }
  },
);

test('a real export of version 2 opens whole', async () => {
  const [arcade, old] = [await openArcade(), await openArcade(fixtureFolder(2))];
  await arcade.import(openingFixture('exports/household-v2.json'));
  await arcade.playAs(old.services.saved.player.value.name);
  expect([namesOf(arcade), ownedIn(arcade)]).toEqual([namesOf(old), ownedIn(old)]);
});

test.each([
  ['Undo Clear, after a restart too', (arcade) => undoClear(arcade.services)],
  ['an import', (arcade, exported) => arcade.import(opening(exported))],
  [
    'a dated backup',
    async ({ services }) => {
      await openBackup(services, (await services.host.listBackups())[0]);
      acceptImport(services);
    },
  ],
])('Clear keeps stars and dailies, and all comes back by %s', async (_, bringBack) => {
  const first = await openArcade(fixtureFolder(1).set('highscores.backup.json', OWN));
  await first.quit();
  const [before, exported] = [ownedIn(first), await first.exported()];
  clearHighscores(first.services);
  await first.confirm();
  await first.quit();

  const arcade = await first.reopen();
  expect(arcade.services.saved.ownEntries.value.map(({ day }) => day !== undefined)).toEqual(
    JSON.parse(fixtureFolder(1).get('progress.json')).dailies.map(() => true),
  );
  expect([starsOf(arcade), before.stars.size > 0]).toEqual([before.stars, true]);
  await bringBack(arcade, exported);
  expect(ownedIn(arcade)).toEqual(before);
});

test('a level that Journey does not have is left out, and opens nothing', async () => {
  const arcade = await openArcade();
  await arcade.command(openingFixture('exports/level-5000.json'));
  const [{ file }] = arcade.services.navigation.dialogs.value;
  expect(file.warnings.map(t)).toEqual([expect.stringContaining('no game can produce')]);
  acceptImport(arcade.services);
  expect([arcade.saved('entries'), starsOf(arcade).size]).toEqual([[], 0]);
});

test.each([
  ['There can be 12 players at most.', { players: oneTo(13).map((n) => player(`P${n}`)) }],
  [
    'An import cannot take the saved data past 50,000 results',
    { entries: oneTo(50_001).map((n) => entry(n, { isListed: false })) },
  ],
])('an import past a limit is refused: %s', async (message, rows) => {
  const arcade = await openArcade();
  expect(t(await arcade.import(opening(printExport(mergeChanges([rows])))))).toContain(message);
});

test.each([
  ['{ "version": 3 }', 'export.json was made by a newer version of Popcade.'],
  ['{ "version": 2, "entr', 'export.json is damaged, or is not a Popcade export. It is not valid JSON.'],
])('opening %s says why it cannot be imported', async (text, notice) => {
  const arcade = await openArcade();
  await arcade.command(opening(text));
  expect(arcade.notices()).toEqual([notice]);
});
