import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import { EMPTY_HOUSEHOLD } from '#shared/saved/household';
import { listBackups } from '#shared/storage/backups';
import { JOURNAL } from '#shared/storage/journal';
import { Store } from '#shared/storage/store';
import { MessageError } from '#shared/text/errors';
import { folderDisk } from '../../../electron/files/folder-disk';
import { entry, highscoresOf, idsOf } from '../../support/entries';
import { tempFolder, writeFiles } from '../../support/folders';
import { backendOn, fixtureFolder, householdOn } from '../../support/memory-storage';
import { t } from '../../support/text';

const MAIN = 'highscores.json';
const BACKUP = 'highscores.backup.json';
const ASIDE = 'highscores.damaged-2026-03-31T12-00-00-000Z.json';
const printed = (...numbers) => JSON.stringify(highscoresOf(...numbers), undefined, 1);
const runs = (...numbers) => numbers.map((number) => `run-${number}`);
const result = (number) => ({ entries: [entry(number)] });

/** A store in a real folder, whose disk can be made to refuse the calls in `refused`. */
function open(files = {}, folder = tempFolder(files), backend = {}) {
  const real = folderDisk(folder);
  const world = {
    notices: [],
    commands: [],
    timers: [],
    calls: [],
    refused: {},
    now: new Date('2026-03-31T12:00Z'),
  };
  const refusable = (name) => (file, text) => {
    if (!['stamp', 'read', 'list'].includes(name)) world.calls.push(`${name} ${file}`);
    return world.refused[name]
      ? Promise.reject(new MessageError({ id: world.refused[name] }))
      : real[name](file, text);
  };
  const store = new Store(
    backendOn(Object.fromEntries(Object.keys(real).map((name) => [name, refusable(name)])), {
      send: (command) =>
        command.message ? world.notices.push(t(command.message)) : world.commands.push(command),
      after: (delayMs, task) => (delayMs < 300 ? task() : world.timers.push({ delayMs, task })),
      now: () => world.now,
      ...backend,
    }),
  );
  const text = (file) => readFileSync(join(folder, file), 'utf8');
  return Object.assign(world, {
    store,
    folder,
    text,
    files: () => readdirSync(folder).sort(),
    ids: async () => idsOf((await store.load()).entries).sort(),
    idsIn: (file) => idsOf(JSON.parse(text(file)).entries).sort(),
    async runTimers() {
      for (const { task } of world.timers.splice(0)) task();
      await store.sync();
    },
  });
}

describe('saving', () => {
  test('a first start is empty and silent, and writes nothing', async () => {
    const { store, notices, files } = open();
    expect(await store.load()).toEqual(EMPTY_HOUSEHOLD);
    await store.close();
    expect([notices, files()]).toEqual([[], []]);
  });

  test('a save is there after a crash, in a folder that did not exist', async () => {
    const folder = join(tempFolder(), 'é #1 100%');
    expect(await open({}, folder).store.save(result(1))).toBe(true);
    expect(await open({}, folder).ids()).toEqual(runs(1));
  });

  test('a hundred saves at once are one append, and the file follows in a moment', async () => {
    const world = open();
    await Promise.all(Array.from({ length: 100 }, (_, index) => world.store.save(result(index))));
    expect(world.calls).toEqual([`append ${JOURNAL}`]);
    expect(world.timers).toMatchObject([{ delayMs: 300 }]);
    await world.runTimers();
    expect([world.idsIn(MAIN).length, world.files()]).toEqual([
      100,
      ['backup-2026-03-31.json', BACKUP, MAIN],
    ]);
  });

  test('large files are rewritten so seldom that they cost under 10 MB an hour', async () => {
    const large = highscoresOf(...Array.from({ length: 9000 }, (_, index) => index));
    const world = open({ [MAIN]: large, [BACKUP]: large });
    await world.store.save(result(1e4));
    await world.runTimers();
    await world.store.save(result(2e4));
    expect((2 * world.text(MAIN).length) / (world.timers[0].delayMs / 3_600_000)).toBeLessThan(1e7);
  });

  test('names in any script, with emoji or markup, come back as they were and without a warning', async () => {
    const entries = ['李小龙', 'مريم', '👩‍👩‍👧‍👦🇳🇴', '<b>"x"</b>', 'Zo\ufffd'].map((name, index) =>
      entry(index, { name }),
    );
    const first = open();
    await first.store.save({ entries });
    await first.store.close();
    const second = open({}, first.folder);
    expect([(await second.store.load()).entries, second.notices]).toEqual([entries, []]);
  });

  test('a line of the journal that a crash cut short costs nothing before or after it', async () => {
    const world = open({ [JOURNAL]: `\n${JSON.stringify(result(1))}\n{"entries":[{"id":"ru` });
    await world.store.save(result(2));
    expect(await open({}, world.folder).ids()).toEqual(runs(1, 2));
  });
});

describe.each([
  ['empty', '', 'It is empty'],
  ['cut short', printed(1, 2).slice(0, 200), 'It is not valid JSON'],
  ['full of NULs', '\0'.repeat(4096), 'It is not valid JSON'],
  ['JSON of another shape', '[1, 2]', 'It has no version number'],
  ['another saved file', '{ "version": 2, "drafts": [] }', 'It holds something else'],
])('a file that is %s', (_name, damaged, reason) => {
  test('is moved aside, the last good copy is restored, and the player is told once', async () => {
    const world = open({ [MAIN]: damaged, [BACKUP]: printed(1, 2) });
    expect(await world.ids()).toEqual(runs(1, 2));
    await world.runTimers();
    expect([world.text(ASIDE), world.idsIn(MAIN)]).toEqual([damaged, runs(1, 2)]);
    expect(world.notices).toEqual([
      `${MAIN} could not be read. ${reason}. It is kept as ${ASIDE}, and its last good copy was restored.`,
    ]);
  });

  test('is kept, as is a backup in the same state, even by a save that comes before any load', async () => {
    const world = open({ [MAIN]: damaged, [BACKUP]: damaged });
    await world.store.save(result(3));
    await world.store.close();
    expect(
      world
        .files()
        .filter((file) => file.includes('damaged'))
        .map(world.text),
    ).toEqual([damaged, damaged]);
    expect([world.idsIn(MAIN), world.notices]).toEqual([
      runs(3),
      [expect.stringContaining('a new one was started')],
    ]);
  });
});

describe('reading', () => {
  const crlf = printed(1).replaceAll('\n', '\r\n');

  test.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${crlf}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${crlf}`, 'utf16le').swap16()],
  ])('a file saved with %s opens as it is', async (_name, bytes) => {
    const { store, notices } = open({ [MAIN]: bytes });
    expect([(await store.load()).entries, notices]).toEqual([[entry(1)], []]);
  });

  test('a bad byte costs its character alone, and the warning says to save as UTF-8', async () => {
    const bytes = Buffer.from(printed(1, 2));
    bytes[bytes.indexOf('Zo')] = 0xff;
    const { store, notices } = open({ [MAIN]: bytes });
    expect((await store.load()).entries.map(({ name }) => name)).toEqual(['\ufffdoë', 'Zoë']);
    expect(notices).toEqual([expect.stringContaining('save it as UTF-8')]);
  });

  test('without a backup, one bad entry costs that entry, and the original is kept', async () => {
    const original = printed(1, 2, 3).replace('"score": 200', '"score": "lots"');
    const world = open({ [MAIN]: original });
    await world.store.close();
    expect([world.text(ASIDE), world.idsIn(MAIN)]).toEqual([original, runs(1, 3)]);
    expect(world.notices).toEqual([`1 bad entry was left out of ${MAIN}; the original is kept as ${ASIDE}.`]);
  });

  test.each([1, 2])(
    'in version %i, whatever key is misspelt, all comes back from the backup',
    async (version) => {
      const good = fixtureFolder(version).get(MAIN);
      const { entries } = await open({ [MAIN]: good }).store.load();
      for (const key of new Set(good.match(/"\w+":/g))) {
        const world = open({ [MAIN]: good.replace(key, `"x${key.slice(1)}`), [BACKUP]: good });
        await world.store.close();
        const found = (await householdOn(folderDisk(world.folder))).entries;
        expect(new Set(found), key).toEqual(new Set(entries));
      }
    },
  );

  test('a correction made in a text editor stands', async () => {
    const { store } = open({ [MAIN]: printed(1).replace('Zoë', 'Zoé'), [BACKUP]: printed(1) });
    expect((await store.load()).entries).toMatchObject([{ name: 'Zoé' }]);
  });

  test('a file that has gone comes back from its backup', async () => {
    const world = open({ [BACKUP]: printed(1) });
    await world.store.close();
    expect([world.idsIn(MAIN), world.notices]).toEqual([
      runs(1),
      [`${MAIN} was missing, so its last good copy was restored.`],
    ]);
  });

  test('a file past the limit is refused for its size, and kept', async () => {
    const world = open({ [MAIN]: printed(2), [BACKUP]: printed(1) });
    truncateSync(join(world.folder, MAIN), MAX_FILE_BYTES + 1);
    await world.store.close();
    expect([world.idsIn(MAIN), world.notices]).toEqual([
      runs(1),
      [expect.stringContaining('It is larger than 64 MB.')],
    ]);
    expect(lstatSync(join(world.folder, ASIDE)).size).toBe(MAX_FILE_BYTES + 1);
  });

  test.each([MAIN, JOURNAL])('a folder in the place of %s is moved aside', async (file) => {
    const world = open();
    mkdirSync(join(world.folder, file));
    await world.store.save(result(1));
    await world.store.close();
    expect(world.idsIn(MAIN)).toEqual(runs(1));
  });
});

describe('files that cannot be read', () => {
  test.each(['cause.busy', 'cause.denied'])('for a moment at the start (%s) are waited for', async (id) => {
    let waits = 0;
    const after = (_delayMs, task) => (++waits === 3 && (world.refused = {}), task());
    const world = open({ [MAIN]: printed(1), [BACKUP]: printed(1) }, undefined, { after });
    world.refused = { read: id };
    expect([await world.ids(), world.notices, world.calls]).toEqual([runs(1), [], []]);
  });

  test('for longer are never written over, and are merged with what was played meanwhile', async () => {
    const world = open({ [MAIN]: printed(1), [BACKUP]: printed(1) });
    world.refused = { read: 'cause.busy' };
    expect([await world.ids(), await world.store.save(result(2)), await world.store.close()]).toEqual([
      [],
      true,
      true,
    ]);
    expect([world.text(MAIN), world.files()]).toEqual([printed(1), [BACKUP, MAIN, JOURNAL]]);

    world.refused = {};
    await world.runTimers();
    expect([world.idsIn(MAIN), world.commands]).toEqual([runs(1, 2), [{ type: 'reload-saved' }]]);
    expect(world.notices).toEqual([
      `${MAIN} cannot be read for now. Another program is using it. Popcade keeps trying, and writes nothing over it.`,
      'All saved files have been read now.',
    ]);
  });
});

describe('files that change while the arcade is open', () => {
  async function openWith(...numbers) {
    const world = open();
    await world.store.save({ entries: highscoresOf(...numbers).entries });
    await world.store.close();
    return world;
  }

  test('are merged, and the page is told', async () => {
    const world = await openWith(1);
    writeFiles(world.folder, { [MAIN]: printed(2, 3), [BACKUP]: printed(2, 3) });
    await world.store.save(result(4));
    expect(await open({}, world.folder).ids()).toEqual(runs(1, 2, 3, 4));
    expect(world.commands).toEqual([{ type: 'reload-saved' }]);
  });

  test('are written again if the folder is deleted', async () => {
    const world = await openWith(1, 2);
    rmSync(world.folder, { recursive: true });
    expect([await world.store.close(), world.idsIn(MAIN)]).toEqual([true, runs(1, 2)]);
  });

  test.each([MAIN, BACKUP])(
    'a newer version’s %s is never written, and all lasts beside it',
    async (file) => {
      const newer = '{ "version": 3, "tables": [] }';
      const world = await openWith(1);
      writeFiles(world.folder, { [MAIN]: '', [BACKUP]: '', [file]: newer });
      await world.store.save(result(2));
      await world.store.close();
      expect([world.text(file), world.idsIn('highscores.v2.json')]).toEqual([newer, runs(1, 2)]);
      expect(world.notices).toEqual([expect.stringMatching(/newer Popcade.*highscores\.v2\.json/)]);
      expect(await open({}, world.folder).ids()).toEqual(runs(1, 2));
    },
  );
});

describe('a disk that refuses', () => {
  test('leaves everything marked as unsaved, for a page that starts later too, until it takes it', async () => {
    const world = open();
    const unsaved = { type: 'unsaved', cause: { id: 'cause.disk-full' } };
    world.refused = { append: 'cause.disk-full' };
    const daily = { entries: [entry(2, { day: '2026-03-31', isListed: false })] };
    expect([
      await world.store.save(result(1)),
      await world.store.save(daily),
      await world.store.close(),
    ]).toEqual([false, false, false]);
    expect([await world.ids(), world.commands]).toEqual([runs(1, 2), [unsaved, unsaved]]);

    world.refused = {};
    await world.runTimers();
    expect([world.commands.at(-1), world.notices]).toEqual([
      { type: 'unsaved' },
      ['Everything is saved now.'],
    ]);
    expect(await open({}, world.folder).ids()).toEqual(runs(1, 2));
  });

  test('to rewrite a file loses nothing, and the player is told once', async () => {
    const world = open({ [MAIN]: 'junk', [BACKUP]: printed(1) });
    world.refused = { write: 'cause.disk-full' };
    await world.store.save(result(2));
    expect([await world.store.close(), await world.store.close()]).toEqual([true, true]);
    expect(world.notices.filter((notice) => notice.includes('The disk is full.'))).toHaveLength(1);
    expect([world.text(ASIDE), await open({}, world.folder).ids()]).toEqual(['junk', runs(1, 2)]);
  });
});

describe.skipIf(process.platform === 'win32')('a file that is a link', () => {
  function openLinked(target: string) {
    const world = open();
    symlinkSync(target, join(world.folder, MAIN));
    return world;
  }

  test.each([printed(1), 'junk'])(
    'is written where it leads, by way of a temporary file there',
    async (text) => {
      const elsewhere = tempFolder({ 'scores.json': text });
      const world = openLinked(join(elsewhere, 'scores.json'));
      // A rename from here would fail if the link led to another disk.
      mkdirSync(join(world.folder, `${MAIN}.tmp`));
      await world.store.save(result(2));
      await world.store.close();
      expect(readFileSync(join(elsewhere, 'scores.json'), 'utf8')).toContain('run-2');
      expect(lstatSync(join(world.folder, MAIN)).isSymbolicLink()).toBe(true);
    },
  );

  test('stays one while its disk is away', async () => {
    const world = openLinked(join(tempFolder(), 'away', 'scores.json'));
    expect([await world.store.save(result(2)), await world.store.close()]).toEqual([true, true]);
    expect(lstatSync(join(world.folder, MAIN)).isSymbolicLink()).toBe(true);
  });
});

describe('dated backups', () => {
  async function playDays(world, count: number) {
    for (let day = 1; day <= count; day++) {
      world.now = new Date(2026, 3, day, 12);
      await world.store.save(result(day));
      await world.store.close();
    }
    return listBackups(folderDisk(world.folder));
  }

  test('are made once a day, and the last five are kept', async () => {
    const world = open();
    expect(await playDays(world, 7)).toEqual([7, 6, 5, 4, 3].map((day) => `2026-04-0${day}`));
    await world.store.save(result(8));
    await world.store.close();
    expect([world.idsIn('backup-2026-04-03.json'), world.idsIn('backup-2026-04-07.json').length]).toEqual([
      runs(1, 2, 3),
      7,
    ]);
  });

  test('take no more than their room', async () => {
    expect(await playDays(open({}, undefined, { backupBytes: 3000 }), 4)).toHaveLength(2);
  });
});
