import { readFileSync } from 'node:fs';
import { openLevelFile, remarkIn } from '#shared/games/bubble-shooter/levels/file';
import { whyUnplayable } from '#shared/games/bubble-shooter/levels/read';
import { t } from '../../../../support/text';

/** The text of a file in `tests/fixtures/levels/`. */
export const levelFixture = (name: string) => readFileSync(`tests/fixtures/levels/${name}`, 'utf8');

/** A set in canonical form with a bit of everything. */
export const CLEAN = levelFixture('clean.txt');

/** A file as the app is given it, under the name `set.txt`. */
export const fileOf = (file: string | Uint8Array) => ({ name: 'set.txt', bytes: Buffer.from(file) });

/** Reads a file as the app does. */
export const read = (file: string | Uint8Array) => openLevelFile(fileOf(file));

/** The first error in a file, or else its warnings. */
export function messagesFor(file: string | Uint8Array) {
  const reading = read(file);
  if ('error' in reading) return t(reading.error);
  const fault = reading.faults[0] ?? whyUnplayable(reading);
  const told = (remark) => t(remarkIn('set.txt', remark));
  return fault ? told(fault) : { warnings: reading.warnings.map(told) };
}

/** The set in a file that must be good. */
export function setIn(file: string | Uint8Array) {
  const reading = read(file);
  if ('error' in reading || reading.faults.length > 0) throw new Error(String(messagesFor(file)));
  return reading.set;
}
