// npm run -s levels -- FILE: prints a level set in canonical form, and its warnings on standard error.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { remarkIn, TOO_LARGE } from '#shared/games/bubble-shooter/levels/file';
import { isBlank, MAX_SET_BYTES, type LevelSet } from '#shared/games/bubble-shooter/levels/level';
import { printLevelFile } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet, whyUnplayable } from '#shared/games/bubble-shooter/levels/read';
import type { Remark } from '#shared/games/bubble-shooter/levels/rows';
import { decodeText } from '#shared/files/decode';
import { detailsOf } from '#shared/text/errors';
import { ENGLISH } from '#shared/text/english';

const { t } = ENGLISH;

function readText(file: string): string {
  // npm runs a script in the project's root; the name is relative to where the command was typed.
  const path = resolve(process.env.INIT_CWD ?? '.', file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${file}: There is no such file.`);
  if (!stats.isFile()) throw new Error(`${file}: This is not a file.`);
  if (stats.size > MAX_SET_BYTES) throw new Error(`${file}: ${t(TOO_LARGE)}`);
  return decodeText(readFileSync(path));
}

/** The set without its blank levels. Their names and comments stay, as comments above the next. */
function withoutBlanks({ levels, endComments }: LevelSet): LevelSet {
  let carried: string[] = [];
  const kept = levels.flatMap((level) => {
    if (isBlank(level)) {
      carried.push(...level.comments.map(({ text }) => text), ...(level.name ? [level.name] : []));
      return [];
    }
    const comments = [...carried.map((text) => ({ row: 0, text })), ...level.comments];
    carried = [];
    return { ...level, comments };
  });
  return { levels: kept, endComments: [...carried, ...endComments] };
}

function print([file, ...surplus]: string[]): void {
  if (file === undefined || surplus.length > 0) throw new Error('Usage: npm run -s levels -- FILE');
  const refusal = (remarks: readonly Remark[]): Error =>
    new Error(remarks.map((remark) => t(remarkIn(file, remark))).join('\n'));
  const reading = readLevelSet(readText(file));
  if ('cause' in reading) throw refusal([reading]);
  const why = whyUnplayable(reading);
  if (reading.hasRows && reading.faults.length > 0) throw refusal(reading.faults);
  if (why) throw refusal([why]);
  for (const { line, column, cause } of reading.warnings) {
    console.error(`${file}:${line}:${column}: warning: ${t(cause)}`);
  }
  // Unlike a bare write, the console stays quiet when the reader closes the pipe early.
  console.log('%s', printLevelFile(withoutBlanks(reading.set)).trimEnd());
}

try {
  print(process.argv.slice(2));
} catch (error) {
  console.error(detailsOf(error));
  process.exitCode = 1;
}
