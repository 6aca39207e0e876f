import { expect, test, vi } from 'vitest';
import { paint } from '../../../../../renderer/games/bubble-shooter/editor/changes';
import { editFile, saveSet } from '../../../../../renderer/games/bubble-shooter/editor/files';
import { Work } from '../../../../../renderer/games/bubble-shooter/editor/work';
import { openArcade } from '../../../../support/headless';

const FIRST_CELL = { row: 0, column: 0 };

function workIn({ services: { host, saved, notices } }) {
  return new Work({ files: host, saved, notify: notices.notify, confirm: vi.fn() });
}

test('unsaved work comes back after a crash, and leaves the draft once it is undone', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  work.edit(paint(FIRST_CELL, 3));
  const restored = workIn(await arcade.reopen());
  expect([restored.text.value, restored.isUnsaved.value]).toEqual(['3 - - - - - - -\n', true]);
  work.undo();
  expect(arcade.saved('draft').work).toBeUndefined();
});

test('a set that would not open again is not saved, and one that is saved leaves the draft', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  work.edit(paint(FIRST_CELL, 'stone'));
  await saveSet(work);
  work.edit(paint(FIRST_CELL, 3));
  await saveSet(work);
  expect(arcade.services.notices.shown.value).toEqual([
    expect.stringMatching(/^Level 1 cannot be saved yet. This level needs at least one bubble/),
    'Saved my-levels.txt.',
  ]);
  expect(arcade.services.host.saveFile.mock.calls).toEqual([
    ['levels', 'my-levels.txt', '3 - - - - - - -\n'],
  ]);
  expect(arcade.saved('draft').work).toBeUndefined();
});

test('a file replaces unsaved work only once the player agrees', async () => {
  const work = workIn(await openArcade());
  work.edit(paint(FIRST_CELL, 3));
  editFile(work, { name: 'other', bytes: Buffer.from('111111') });
  expect(work.text.value).toBe('3 - - - - - - -\n');
  work.tools.confirm.mock.calls[0][0].onConfirm();
  expect([work.file.value.name, work.text.value]).toEqual(['other', '1 1 1 1 1 1\n']);
});
