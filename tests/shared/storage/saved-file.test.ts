import { mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { printSaved } from '#shared/saved/format';
import { highscoresFormat } from '#shared/saved/highscores';
import { openSavedFiles } from '#shared/storage/saved-files';
import { folderDisk } from '../../../electron/files/folder-disk';
import { entry, highscoresOf } from '../../support/entries';
import { tempFolder } from '../../support/folders';
import { MessageError } from '#shared/text/errors';
import { t } from '../../support/text';

const MAIN = 'highscores.json';
const BACKUP = 'highscores.backup.json';
const ASIDE = 'highscores.damaged-2026-03-31T12-00-00-000Z.json';
const printed = (...numbers) => printSaved(highscoresFormat, highscoresOf(...numbers));

/** The highscores in a real folder, whose disk can be made to refuse. */
function open(files = {}, folder = tempFolder(files)) {
  const real = folderDisk(folder);
  const world = { notices: [], timers: [], writes: 0, refusal: undefined };
  const refusable =
    (call) =>
    (...args) =>
      world.refusal ? Promise.reject(new MessageError({ id: world.refusal })) : call(...args);
  const { highscores } = openSavedFiles({
    disk: {
      read: real.read,
      rename: refusable(real.rename),
      write: refusable((file, text) => (world.writes++, real.write(file, text))),
    },
    notify: (message) => world.notices.push(t(message)),
    after: (_delayMs, task) => world.timers.push(task),
    now: () => '2026-03-31T12:00:00.000Z',
  });
  const bytes = (file) => readFileSync(join(folder, file));
  return Object.assign(world, highscores, { folder, bytes, text: (file) => bytes(file).toString() });
}

describe('saving', () => {
  test('a first start is empty and silent, and writes nothing', async () => {
    const scores = open();
    expect(await scores.load()).toEqual(highscoresFormat.empty);
    await scores.flush();
    expect([scores.notices, readdirSync(scores.folder)]).toEqual([[], []]);
  });

  test('what is saved is there on the next start, in a folder that did not exist', async () => {
    const folder = join(tempFolder(), 'é #1 100%');
    expect(await open({}, folder).save(highscoresOf(1))).toBe(true);
    expect(await open({}, folder).load()).toEqual(highscoresOf(1));
    expect(readdirSync(folder).sort()).toEqual([BACKUP, MAIN]);
  });

  test('a hundred saves at once cost one write of each copy, and a flush waits for it', async () => {
    const scores = open();
    for (let number = 1; number <= 100; number++) void scores.save(highscoresOf(number));
    await scores.flush();
    expect([scores.writes, scores.text(MAIN)]).toEqual([2, printed(100)]);
  });

  test('names in any script, with emoji or markup, come back as they were', async () => {
    const entries = ['李小龙', 'مريم', '👩‍👩‍👧‍👦🇳🇴', '<b>"x"</b>'].map((name, index) => entry(index, { name }));
    const scores = open();
    await scores.save({ lastName: '李小龙', entries });
    expect((await open({}, scores.folder).load()).entries).toEqual(entries);
  });

  test('data too large to be read back does not replace the file', async () => {
    const scores = open({ [MAIN]: printed(1) });
    expect(await scores.save({ lastName: 'x'.repeat(highscoresFormat.maxBytes), entries: [] })).toBe(false);
    expect(scores.text(MAIN)).toBe(printed(1));
  });
});

describe.each([
  ['empty', '', 'It is empty'],
  ['cut short', printed(1, 2).slice(0, 200), 'It is not valid JSON'],
  ['full of NULs', '\0'.repeat(4096), 'It is not valid JSON'],
  ['not JSON', 'my best score: 300', 'It is not valid JSON'],
  ['JSON of another shape', '[1, 2]', 'It has no version number'],
  ['another saved file', '{ "version": 1, "runs": [] }', 'It holds something else'],
])('a file that is %s', (_name, damaged, reason) => {
  test('is moved aside, the last good copy is restored, and the player is told once', async () => {
    const scores = open({ [MAIN]: damaged, [BACKUP]: printed(1, 2) });
    expect(await scores.load()).toEqual(highscoresOf(1, 2));
    await scores.flush();
    await scores.load();
    expect([scores.text(ASIDE), scores.text(MAIN)]).toEqual([damaged, printed(1, 2)]);
    expect(scores.notices).toEqual([
      `${MAIN} could not be read. ${reason}. It is kept as ${ASIDE}, and its last good copy was restored.`,
    ]);
  });

  test('is kept, as is a backup in the same state, even by a save that comes before any load', async () => {
    const scores = open({ [MAIN]: damaged, [BACKUP]: damaged });
    await scores.save(highscoresOf(3));
    const kept = readdirSync(scores.folder).filter((file) => file.includes('damaged'));
    expect(kept.map(scores.text)).toEqual([damaged, damaged]);
    expect(scores.text(MAIN)).toBe(printed(3));
    expect(scores.notices).toEqual([expect.stringContaining('a new one was started')]);
  });
});

describe('reading', () => {
  const crlf = printed(1).replaceAll('\n', '\r\n');

  test.each([
    ['a BOM and CRLF', Buffer.from(`\ufeff${crlf}`)],
    ['UTF-16 LE', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['UTF-16 BE', Buffer.from(`\ufeff${crlf}`, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(crlf, 'latin1')],
  ])('a file saved with %s opens as it is', async (_name, bytes) => {
    const scores = open({ [MAIN]: bytes });
    expect(await scores.load()).toEqual(highscoresOf(1));
    await scores.flush();
    expect([scores.notices, scores.bytes(MAIN)]).toEqual([[], bytes]);
  });

  test('one bad entry costs that entry, and the original is kept', async () => {
    const original = printed(1, 2, 3).replace('"score": 200', '"score": "lots"');
    const scores = open({ [MAIN]: original });
    expect(await scores.load()).toEqual(highscoresOf(1, 3));
    await scores.flush();
    expect([scores.text(ASIDE), scores.text(MAIN)]).toEqual([original, printed(1, 3)]);
    expect(scores.notices).toEqual([
      `1 bad entry was left out of ${MAIN}; the original is kept as ${ASIDE}.`,
    ]);
  });

  test('a file that has gone comes back from its backup', async () => {
    const scores = open();
    await scores.save(highscoresOf(1));
    rmSync(join(scores.folder, MAIN));
    expect(await scores.load()).toEqual(highscoresOf(1));
    await scores.flush();
    expect(scores.notices).toEqual([`${MAIN} was missing, so its last good copy was restored.`]);
  });

  test('a file past the limit is refused for its size, and kept', async () => {
    const scores = open({ [MAIN]: printed(2), [BACKUP]: printed(1) });
    truncateSync(join(scores.folder, MAIN), highscoresFormat.maxBytes + 1);
    expect(await scores.load()).toEqual(highscoresOf(1));
    await scores.flush();
    expect(scores.notices).toEqual([expect.stringContaining('It is larger than 16 MB.')]);
    expect(scores.bytes(ASIDE).length).toBe(highscoresFormat.maxBytes + 1);
  });

  test("a folder in the file's place is moved aside", async () => {
    const scores = open();
    mkdirSync(join(scores.folder, MAIN));
    expect(await scores.save(highscoresOf(1))).toBe(true);
    expect(readdirSync(scores.folder)).toContain(ASIDE);
  });

  test.each([MAIN, BACKUP])(
    'a newer %s is never overwritten, and new scores last beside it',
    async (file) => {
      const newer = '{ "version": 2, "tables": [] }';
      const scores = open({ [file]: newer });
      await scores.save(highscoresOf(1));
      expect(scores.text(file)).toBe(newer);
      expect(scores.notices).toEqual([expect.stringMatching(/newer Popcade.*highscores\.v1\.json/)]);
      expect(await open({}, scores.folder).load()).toEqual(highscoresOf(1));
    },
  );
});

describe('a disk that refuses', () => {
  test('loses nothing: the player is told once, and the latest data is written when it can be', async () => {
    const scores = open({ [MAIN]: printed(1) });
    scores.refusal = 'cause.disk-full';
    expect([await scores.save(highscoresOf(1, 2)), await scores.save(highscoresOf(1, 2, 3))]).toEqual([
      false,
      false,
    ]);
    expect([await scores.load(), scores.text(MAIN)]).toEqual([highscoresOf(1, 2, 3), printed(1)]);

    scores.refusal = undefined;
    expect(scores.timers).toHaveLength(1);
    scores.timers[0]();
    await expect.poll(() => scores.notices, { timeout: 30_000 }).toHaveLength(2);
    expect(scores.text(MAIN)).toBe(printed(1, 2, 3));
    expect(scores.notices).toEqual([
      'Your score is not saved yet. The disk is full.',
      'Your score is saved now.',
    ]);
  });

  test('still moves a damaged file aside before it is written over', async () => {
    const scores = open({ [MAIN]: 'junk', [BACKUP]: printed(1) });
    scores.refusal = 'cause.read-only';
    expect(await scores.load()).toEqual(highscoresOf(1));
    expect(await scores.flush()).toBe(false);
    scores.refusal = undefined;
    expect(await scores.flush()).toBe(true);
    expect([scores.text(ASIDE), scores.text(MAIN)]).toEqual(['junk', printed(1)]);
  });
});
