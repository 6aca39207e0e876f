// npm run -s levels -- FILE: prints a level set in canonical form, and its warnings on standard error.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { MAX_SET_BYTES } from '#shared/games/bubble-shooter/levels/level';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet, TOO_LARGE } from '#shared/games/bubble-shooter/levels/read';
import { decodeText } from '#shared/files/decode';
import { detailsOf } from '#shared/text/errors';
import { createTranslator } from '#shared/text/translator';

const { t } = createTranslator();

function readText(file: string): string {
  // npm runs a script in the project's root; the name is relative to where the command was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${file}: There is no such file.`);
  if (!stats.isFile()) throw new Error(`${file}: This is not a file.`);
  if (stats.size > MAX_SET_BYTES) throw new Error(`${file}: ${t(TOO_LARGE)}`);
  return decodeText(readFileSync(path));
}

function print([file, ...surplus]: string[]): void {
  if (file === undefined || surplus.length > 0) throw new Error('Usage: npm run -s levels -- FILE');
  const reading = readLevelSet(readText(file), file);
  if (!reading.ok) throw new Error(t(reading.error.message));
  for (const { line, column, cause } of reading.warnings) {
    console.error(`${file}:${line}:${column}: warning: ${t(cause)}`);
  }
  // Unlike a bare write, the console stays quiet when the reader closes the pipe early.
  console.log('%s', printLevelSet(reading.set).trimEnd());
}

try {
  print(process.argv.slice(2));
} catch (error) {
  console.error(detailsOf(error));
  process.exitCode = 1;
}
