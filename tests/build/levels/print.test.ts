import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tempFolder, type Files } from '../../support/folders';

const CLEAN = readFileSync('tests/fixtures/levels/clean.txt', 'utf8');

/** Types the command in a folder with these files. */
function levels(args: string, files: Files = {}) {
  const command = `npm --prefix "${process.cwd()}" run -s levels -- ${args}`;
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: tempFolder(files),
    encoding: 'utf8',
    shell: true,
  });
  return { status, stdout, stderr };
}

test('the command prints a set in canonical form, and its warnings apart', () => {
  const typed = Buffer.from(`\ufeff${CLEAN}\n0;-;-;-;-;-\n-;-;-;-;1`.replaceAll('\n', '\r\n'), 'utf16le');
  expect(levels('"my levels"', { 'my levels': typed })).toEqual({
    status: 0,
    stdout: `${CLEAN}\n0 - - - - -\n - - - - 1\n`,
    stderr: 'my levels:18:9: warning: This bubble hangs on nothing, and will fall at the start.\n',
  });
});

test.each([
  ['bad.txt', 'bad.txt:1:3: "9" is not a cell. Use 0 to 7, W, B, S, or - for an empty one.'],
  ['huge.txt', 'huge.txt: This file is larger than 1 MB, the limit for a level set.'],
  ['missing.txt', 'missing.txt: There is no such file.'],
  ['.', '.: This is not a file.'],
  ['', 'Usage: npm run -s levels -- FILE'],
])('for "%s" it prints one line on standard error, and exits with 1', (args, message) => {
  const files = { 'bad.txt': '009000', 'huge.txt': ' '.repeat(2 ** 20 + 1) };
  expect(levels(args, files)).toEqual({ status: 1, stdout: '', stderr: `${message}\n` });
});
