import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import { readOpenedFile } from '../../../electron/files/opened-file';
import { tempFolder, writeFiles } from '../../support/folders';
import { t } from '../../support/text';

test('a file arrives as its name and its own bytes, without its path', async () => {
  const file = await readOpenedFile(join(tempFolder({ levels: '0 1' }), 'levels'), expect.unreachable);
  expect(file).toEqual({ name: 'levels', bytes: Uint8Array.from([48, 32, 49]) });
  expect(file.bytes.buffer.byteLength).toBe(3);
});

test.each([
  ['huge', 'huge cannot be opened. It is larger than 64 MB.'],
  ['gone', 'gone cannot be opened. There is no such file.'],
  ['folder', 'folder cannot be opened. It is not a file.'],
])('"%s" is refused with the cause', async (name, notice) => {
  const folder = tempFolder({ huge: '' });
  truncateSync(join(folder, 'huge'), MAX_FILE_BYTES + 1);
  writeFiles(join(folder, 'folder'), {});
  const notices = [];
  expect(await readOpenedFile(join(folder, name), (message) => notices.push(t(message)))).toBeUndefined();
  expect(notices).toEqual([notice]);
});
