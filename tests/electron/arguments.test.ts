import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { playerArguments, readArguments } from '../../electron/arguments';
import { tempFolder } from '../support/folders';

test.each([
  ['popcade levels --seed 1', true, 'levels --seed 1'],
  ['electron . levels --seed 1', false, 'levels --seed 1'],
  ['electron --user-data-dir=d -r hook.js app levels', false, '--user-data-dir=d -r levels'],
])("the player's part of %j is found", (argv, isPackaged, expected) => {
  expect(playerArguments(argv.split(' '), isPackaged).join(' ')).toBe(expected);
});

test('paths are taken from the folder where they were typed, or from a file: URL', () => {
  const cwd = tempFolder({ 'é #1 100%': '' });
  const file = join(cwd, 'é #1 100%');
  expect(readArguments(['--user-data-dir', 'data', 'é #1 100%'], cwd).start).toEqual({
    files: [file],
    userDataDir: join(cwd, 'data'),
  });
  expect(readArguments([pathToFileURL(file).href], '/').start).toEqual({ files: [file] });
});

test('every file is checked, so that a word typed without quotes is not taken for one', () => {
  const { message } = readArguments(['levels', '--player', 'Ann', 'Lee'], tempFolder({ levels: '' }));
  expect(message).toMatchObject({ id: 'cli.bad-file', file: '"Lee"' });
});
