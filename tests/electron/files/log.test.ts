import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openLog } from '../../../electron/files/log';
import { tempFolder } from '../../support/folders';

test('the log stays small under a flood of errors, and ends with the latest', () => {
  const folder = tempFolder();
  const log = openLog(folder);
  for (let number = 1; number <= 300; number++) log.add(`error ${number} ${'x'.repeat(100_000)}`);
  const bytes = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0);
  expect(bytes).toBeLessThan(300_000);
  expect(readFileSync(log.path, 'utf8')).toMatch(/Z error 300 x+\n$/);
});

test('an error that cannot be logged goes to the terminal', () => {
  const print = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  openLog(join(tempFolder(), 'missing')).add('it broke');
  expect(print).toHaveBeenCalledWith(expect.stringContaining('it broke'));
});
