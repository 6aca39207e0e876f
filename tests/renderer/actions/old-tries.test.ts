import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newSetup } from '#shared/catalog';
import { editedEntry } from '#shared/saved/entries';
import { EMPTY_HOUSEHOLD } from '#shared/saved/household';
import { countOldTries } from '../../../renderer/actions/old-tries';
import { createSavedData } from '../../../renderer/state/saved-data';
import { entryBeforeTries } from '../../support/entries';
import { openArcade, opening } from '../../support/headless';
import { fixtureFolder, householdOn } from '../../support/memory-storage';

const { old, tries } = entryBeforeTries('old', 1);

const fileOf = (...entries) => JSON.stringify({ version: 2, entries });
const folderOf = (...entries) => new Map([['highscores.json', fileOf(...entries)]]);

/** The entries on the disk, once the arcade has done all that it has to do. */
async function storedBy(arcade) {
  await arcade.quit();
  return (await householdOn(arcade.disk)).entries;
}

test('an older entry is saved with the tries of its replay, and is otherwise as it was', async () => {
  expect(await storedBy(await openArcade(folderOf(old)))).toEqual([{ ...old, tries }]);
});

test('the entries of version 1 get theirs, in the one mode that counts them', async () => {
  const entries = await storedBy(await openArcade(fixtureFolder(1)));
  const counted = entries.filter((entry) => entry.tries !== undefined);
  expect(counted).not.toEqual([]);
  expect(counted).toEqual(entries.filter(({ game, replay }) => game === 'chain-reaction' && replay));
});

test('an entry gets none from a replay that is missing, damaged or of another run', async () => {
  const replays = [
    undefined,
    { ...old.replay, inputs: '?' },
    { ...old.replay, setup: newSetup('chain-reaction', 99) },
    { ...old.replay, setup: newSetup('balloon-pop', 1) },
  ];
  const entries = replays.map((replay, index) => ({ ...old, id: `run-${index}`, replay }));
  const stored = await storedBy(await openArcade(folderOf(...entries, old)));
  expect(stored.map((entry) => entry.tries)).toEqual([...replays.map(() => undefined), tries]);
});

test('a rename and a clearing on another machine stand, though they were made before the count', async () => {
  const folder = folderOf(old);
  const arcade = await openArcade(folder);
  await storedBy(arcade);
  folder.set('highscores.json', fileOf(editedEntry(old, { name: 'Tom', isHidden: true }, 2)));
  expect(await storedBy(arcade)).toMatchObject([{ name: 'Tom', isHidden: true, tries }]);
});

test('an older entry that is imported gets its tries', async () => {
  const arcade = await openArcade();
  await arcade.import(opening(fileOf(old)));
  expect(await storedBy(arcade)).toMatchObject([{ id: 'old', tries }]);
});

test.each([
  ['tries', { ...old, tries, replay: undefined }],
  ['replay', old],
])('an entry that has lost its replay gains from an export’s %s, and keeps its name', async (_, copy) => {
  const arcade = await openArcade(folderOf({ ...old, name: 'Tom', replay: undefined }));
  await arcade.import(opening(fileOf(copy)));
  expect(await storedBy(arcade)).toMatchObject([{ name: 'Tom', tries }]);
});

test('no replay is played while a game runs', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const saved = createSavedData({
    load: async () => ({ ...EMPTY_HOUSEHOLD, entries: [old] }),
    save: async () => true,
  });
  const isGameRunning = signal(false);
  await saved.load();
  countOldTries(saved, isGameRunning);
  isGameRunning.value = true;
  await vi.runAllTimersAsync();
  expect(saved.entries.value[0].tries).toBeUndefined();
  isGameRunning.value = false;
  await vi.runAllTimersAsync();
  expect(saved.entries.value[0].tries).toBe(tries);
});
