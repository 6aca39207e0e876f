import { describe, expect, test } from 'vitest';
import { starsByLevel } from '#shared/saved/progress';
import { settingsOf } from '#shared/saved/settings';
import { streakDays } from '#shared/saved/dailies';
import { statisticsOf } from '#shared/saved/statistics';
import { Store } from '#shared/storage/store';
import { idsOf } from '../../support/entries';
import { backendOn, fixtureFolder, memoryDisk } from '../../support/memory-storage';

const OLD = Object.fromEntries(
  [...fixtureFolder(1)].map(([file, text]) => [file.replace('.json', ''), JSON.parse(text)]),
);

async function upgraded(folder = fixtureFolder(1), disk = memoryDisk(folder)) {
  const notices = [];
  const backend = backendOn(disk, { send: (command) => notices.push(command) });
  await new Store(backend).close();
  return { notices, folder, household: await new Store(backendOn(memoryDisk(folder))).load() };
}

describe('what version 1 stored becomes the first player’s', async () => {
  const { household, notices, folder } = await upgraded();

  test('in silence, in files of version 2, with the originals kept for the earlier release', () => {
    expect(notices).toEqual([]);
    for (const stem of ['highscores', 'progress', 'runs', 'settings', 'draft']) {
      expect(JSON.parse(folder.get(`${stem}.json`)).version).toBe(2);
      expect(folder.get(`${stem}.v1.json`)).toBe(fixtureFolder(1).get(`${stem}.json`));
    }
  });

  test('every entry, under its own name and with its replay', () => {
    expect(household.players).toMatchObject([{ id: 'first', name: OLD.highscores.lastName }]);
    expect(household.entries.filter(({ isListed }) => isListed)).toMatchObject(
      OLD.highscores.entries.map((entry) => ({ ...entry, player: 'first' })),
    );
  });

  test('games played, records and recent results', () => {
    for (const stats of OLD.progress.stats) {
      const { played, records, recent } = statisticsOf(household.entries, household.tallies, stats);
      expect([played, records, idsOf(recent)]).toEqual([stats.played, stats.records, idsOf(stats.recent)]);
    }
  });

  test('the dailies, and so the streak', () => {
    expect(household.entries.filter(({ day }) => day)).toMatchObject(OLD.progress.dailies);
    expect(streakDays(household.entries, OLD.progress.dailies[0].game)).toContain(
      OLD.progress.dailies[0].day,
    );
  });

  test('kept runs, settings and the draft', () => {
    const { version, ...settings } = OLD.settings;
    expect([version, household.runs]).toMatchObject([1, OLD.runs.runs]);
    expect(settingsOf(household.settings, 'first')).toMatchObject(settings);
    expect(settingsOf(household.settings, 'another')).toMatchObject({ musicVolume: 20, speed: 100 });
    expect(household.drafts).toMatchObject([{ player: 'first', work: OLD.draft.work }]);
  });

  test('even if the upgrade is killed at any write', async () => {
    for (let writesLeft = 0, isCut = true; isCut; writesLeft++) {
      const files = fixtureFolder(1);
      const disk = memoryDisk(files);
      let left = writesLeft;
      const mortal =
        (call) =>
        (...args) =>
          left-- > 0 ? call(...args) : Promise.reject(new Error('killed'));
      await upgraded(files, {
        ...disk,
        write: mortal(disk.write),
        append: mortal(disk.append),
        setAside: mortal(disk.setAside),
        remove: mortal(disk.remove),
      });
      isCut = left < 0;
      const after = (await upgraded(files)).household;
      for (const list of Object.keys(household))
        expect(new Set(after[list]), list).toEqual(new Set(household[list]));
    }
  });
});

test('Journey’s stars, with assists or without, become progress by level id', async () => {
  const won = (id, level, stars, assisted) => ({
    ...{ id, game: 'bubble-shooter', mode: 'journey', assisted, level, stars },
    ...{ score: 1, cleared: 1, ticks: 1, date: '2026-01-01T00:00:00Z' },
  });
  const entries = [won('a', 1, 2, false), won('b', 1, 3, true), won('c', 3, 1, false)];
  const { household } = await upgraded(
    new Map([['highscores.json', JSON.stringify({ version: 1, entries })]]),
  );
  expect(household.levels.map(({ level }) => level)).toEqual(['hello', 'hello', 'candy-stripe']);
  expect([...starsByLevel(household.levels, household.entries[0])]).toEqual([
    [1, 3],
    [3, 1],
  ]);
});
