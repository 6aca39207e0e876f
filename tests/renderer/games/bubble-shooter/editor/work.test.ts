import { expect, test, vi } from 'vitest';
import { paint } from '../../../../../renderer/games/bubble-shooter/editor/changes';
import { editFile, saveSet } from '../../../../../renderer/games/bubble-shooter/editor/files';
import { Work } from '../../../../../renderer/games/bubble-shooter/editor/work';
import { DraftStore } from '../../../../../renderer/state/draft-store';
import { openArcade } from '../../../../support/headless';

const FIRST_CELL = { row: 0, column: 0 };

const draftsIn = (arcade) => arcade.saved('drafts').flatMap(({ work }) => work?.text ?? []);

function workIn({ services: { host, saved, notices } }) {
  const drafts = new DraftStore(saved, { player: saved.player.value.id, game: 'bubble-shooter' });
  return new Work({
    files: host,
    drafts,
    notify: notices.notify,
    withdrawAnswer: notices.withdrawAnswer,
    confirm: vi.fn(),
  });
}

test('unsaved work comes back after a crash, and leaves the draft once it is undone', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  work.edit(paint(FIRST_CELL, 3));
  const restored = workIn(await arcade.reopen());
  expect([restored.text.value, restored.isUnsaved.value]).toEqual(['3 - - - - - - -\n', true]);
  work.undo();
  expect(draftsIn(arcade)).toEqual([]);
});

test('a set that would not open again is not saved, and one that is saved leaves the draft', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  work.edit(paint(FIRST_CELL, 'stone'));
  await saveSet(work);
  expect(arcade.notices()).toEqual([
    expect.stringMatching(/^Level 1 cannot be saved yet. This level needs at least one bubble/),
  ]);
  work.edit(paint(FIRST_CELL, 3));
  expect(arcade.notices()).toEqual([]);
  await saveSet(work);
  expect(arcade.notices()).toEqual(['Saved my-levels.txt.']);
  expect(arcade.services.host.saveFile.mock.calls).toEqual([
    ['levels', 'my-levels.txt', '3 - - - - - - -\n'],
  ]);
  expect(draftsIn(arcade)).toEqual([]);
});

test('a file replaces unsaved work only once the player agrees', async () => {
  const work = workIn(await openArcade());
  work.edit(paint(FIRST_CELL, 3));
  editFile(work, { name: 'other', bytes: Buffer.from('111111') });
  expect(work.text.value).toBe('3 - - - - - - -\n');
  work.tools.confirm.mock.calls[0][0].onConfirm();
  expect([work.file.value.name, work.text.value]).toEqual(['other', '1 1 1 1 1 1\n']);
});

test('each player has a draft of their own', async () => {
  const arcade = await openArcade();
  workIn(arcade).edit(paint(FIRST_CELL, 3));
  await arcade.playAs('Tom');
  expect(workIn(arcade).isUnsaved.value).toBe(false);
});

test('two editors that go on from one draft both keep their work, and either can be turned to', async () => {
  const arcade = await openArcade();
  workIn(arcade).edit(paint(FIRST_CELL, 1));
  for (const [kind, work] of [workIn(arcade), workIn(arcade)].entries())
    work.edit(paint(FIRST_CELL, kind + 2));
  const work = workIn(arcade);
  const shown = [0, 1, 2].map(() => [work.text.value[0], work.showNextDraft()][0]);
  expect([shown.slice(0, 2).sort(), shown[2], draftsIn(arcade).length]).toEqual([['2', '3'], shown[0], 2]);
});
