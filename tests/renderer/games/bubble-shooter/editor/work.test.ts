import { describe, expect, test, vi } from 'vitest';
import { gameOf } from '#shared/catalog';
import { setsOf, shelve } from '../../../../../renderer/actions/shelf';
import {
  addLevel,
  keepWhatFits,
  mend,
  paint,
  retype,
} from '../../../../../renderer/games/bubble-shooter/editor/changes';
import {
  editFile,
  editSet,
  saveSet,
  shelveSet,
} from '../../../../../renderer/games/bubble-shooter/editor/files';
import { Work } from '../../../../../renderer/games/bubble-shooter/editor/work';
import { DraftStore } from '../../../../../renderer/state/draft-store';
import { fileOf, levelFixture } from '../../../../shared/games/bubble-shooter/levels/reading';
import { openArcade } from '../../../../support/headless';

const FIRST_CELL = [{ row: 0, column: 0 }];

const draftsIn = (arcade) => arcade.saved('drafts').flatMap(({ work }) => work?.text ?? []);

const GAME = gameOf('bubble-shooter');
const shelfOf = ({ services }) => setsOf(services, GAME).map(({ name, text }) => [name, text]);
const lastSaved = ({ services }) => services.host.saveFile.mock.lastCall.slice(1);

function workIn({ services }) {
  const { host, saved, notices } = services;
  return new Work({
    t: services.language.text.t,
    files: host,
    drafts: new DraftStore(saved, { player: saved.player.value.id, game: GAME.id }),
    notify: notices.notify,
    withdrawAnswer: notices.withdrawAnswer,
    confirm: vi.fn(),
    shelve: (set) => shelve(services, GAME, set),
    showShelf: vi.fn(),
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

test('a set is saved though a level cannot be played yet, which is told, and it leaves the draft for the shelf', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  work.edit(paint(FIRST_CELL, 'stone'));
  await saveSet(work);
  expect(arcade.notices()).toEqual([
    expect.stringMatching(/^Saved my-levels.txt. Level 1 cannot be played yet. This level needs/),
  ]);
  work.edit(paint(FIRST_CELL, 3));
  expect(arcade.notices()).toEqual([]);
  await saveSet(work);
  const saved = ['my-levels.txt', '3 - - - - - - -\n'];
  expect([arcade.notices(), lastSaved(arcade)]).toEqual([['Saved my-levels.txt.'], saved]);
  expect([draftsIn(arcade), shelfOf(arcade)]).toEqual([[], [saved]]);
});

test('a set from a spreadsheet is not saved under that sheet’s name', async () => {
  const arcade = await openArcade();
  const work = workIn(arcade);
  editFile(work, { name: 'sheet.csv', bytes: Buffer.from('1,1,1,1,1,1') });
  await saveSet(work);
  expect(lastSaved(arcade)).toEqual(['sheet.txt', '1 1 1 1 1 1\n']);
});

test('undo and redo show the level that they change, wherever the player has turned since', async () => {
  const work = workIn(await openArcade());
  work.edit(addLevel);
  work.edit(paint(FIRST_CELL, 3));
  const shown = [() => work.undo(), () => work.redo()].map((step) => {
    work.showLevel(0);
    step();
    return [work.edited.value.index, work.level.value.rows[0]?.[0]];
  });
  expect(shown).toEqual([
    [1, undefined],
    [1, 3],
  ]);
});

test('a stroke is mirrored and fills as the tools say, and is one step to undo', async () => {
  const work = workIn(await openArcade());
  work.isMirroring.value = true;
  work.stroke([{ row: 0, column: 2 }], 1);
  work.isFilling.value = true;
  work.stroke(FIRST_CELL, 2);
  expect(work.text.value).toBe('2 2 1 - - 1 2 2\n');
  work.undo();
  expect(work.text.value).toBe('- - 1 - - 1 - -\n');
});

describe('a set with a mistake', () => {
  const TEXT = levelFixture('one-bad-level.txt');

  async function opened(text = TEXT) {
    const arcade = await openArcade();
    const work = workIn(arcade);
    editFile(work, fileOf(text));
    return { arcade, work };
  }

  test('opens at that level, and neither saving nor a crash loses a character of it', async () => {
    const { arcade, work } = await opened();
    expect([work.edited.value.index, arcade.notices()]).toEqual([
      1,
      [expect.stringMatching(/^set.txt:4:15: "9"/)],
    ]);
    work.showLevel(0);
    work.edit(paint(FIRST_CELL, 7));
    expect(workIn(await arcade.reopen()).text.value).toBe(TEXT.replace('0', '7'));
    await saveSet(work);
    expect(lastSaved(arcade)[1]).toBe(TEXT.replace('0', '7'));
  });

  test('is mended by typing, which may make two levels of one', async () => {
    const { work } = await opened('# A\n000000\n# B\n111111\n');
    work.edit(retype('000000\n\n# B\n111111'));
    work.edit(mend);
    expect(work.text.value).toBe('# A\n0 0 0 0 0 0\n\n# B\n1 1 1 1 1 1\n');
  });

  test('or by keeping what fits', async () => {
    const { work } = await opened();
    work.edit(keepWhatFits);
    expect(work.text.value).toBe(TEXT.replace('9', '-'));
  });

  test('is not any text at all', async () => {
    const { arcade, work } = await opened('x = 1 + 2;\n');
    expect([work.name.value, shelfOf(arcade), arcade.notices()]).toEqual([
      'my-levels.txt',
      [],
      [expect.stringMatching(/^set.txt:1:1: /)],
    ]);
  });
});

describe('a set from the shelf', () => {
  async function edited() {
    const arcade = await openArcade();
    shelve(arcade.services, GAME, { name: 'mine.txt', text: '1 1 1 1 1 1\n\n2 2 2 2 2 2\n', isInFile: true });
    const work = workIn(arcade);
    editSet(work, setsOf(arcade.services, GAME)[0]);
    work.edit(paint(FIRST_CELL, 3));
    return arcade;
  }

  test('takes its own place when it is put back, after a crash and under a new name too', async () => {
    const arcade = await (await edited()).reopen();
    const work = workIn(arcade);
    work.rename('ours.txt');
    await shelveSet(work);
    expect([shelfOf(arcade), draftsIn(arcade)]).toEqual([[['ours.txt', '3 1 1 1 1 1\n\n2 2 2 2 2 2\n']], []]);
  });

  test('does not lose its changes when the file that it came from is opened again', async () => {
    const arcade = await edited();
    const work = workIn(arcade);
    await shelveSet(work);
    editFile(work, { name: 'mine.txt', bytes: Buffer.from('111111\n\n222222') });
    expect(
      shelfOf(arcade)
        .map(([, text]) => text[0])
        .sort(),
    ).toEqual(['1', '3']);
  });
});

test('a file replaces unsaved work only once the player agrees', async () => {
  const work = workIn(await openArcade());
  work.edit(paint(FIRST_CELL, 3));
  editFile(work, { name: 'other', bytes: Buffer.from('111111') });
  expect(work.text.value).toBe('3 - - - - - - -\n');
  work.tools.confirm.mock.calls[0][0].onConfirm();
  expect([work.name.value, work.text.value]).toEqual(['other', '1 1 1 1 1 1\n']);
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
