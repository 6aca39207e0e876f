import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { openLog } from '../../../electron/files/log';
import { tempFolder } from '../../support/folders';

const print = vi.hoisted(() => vi.spyOn(console, 'error'));

beforeEach(() => void print.mockReset().mockImplementation(() => undefined));

test('the log stays small under a flood of errors, and ends with the latest', () => {
  const folder = tempFolder();
  const log = openLog(folder);
  for (let number = 1; number <= 300; number++) log.add(`error ${number} ${'x'.repeat(100_000)}`);
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  expect(bytes).toBeLessThan(300_000);
  expect(readFileSync(log.path, 'utf8')).toMatch(/Z error 300 x+\n$/);
});

test('an error that cannot be logged goes to the terminal', () => {
  openLog(join(tempFolder({ file: '' }), 'file/folder')).add('it broke');
  expect(print.mock.calls.join()).toContain('it broke');
});

test('an entry is written as it is, whatever it holds', () => {
  const log = openLog(tempFolder());
  log.add('100%s {text} %c $& done');
  expect(readFileSync(log.path, 'utf8')).toMatch(/Z 100%s \{text\} %c \$& done\n$/);
});
