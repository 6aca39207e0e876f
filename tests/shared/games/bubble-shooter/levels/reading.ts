import { readFileSync } from 'node:fs';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import { decodeText } from '#shared/files/decode';
import { t } from '../../../../support/text';

/** A set in canonical form with a bit of everything. */
export const CLEAN = readFileSync('tests/fixtures/levels/clean.txt', 'utf8');

/** Reads a file as the app does, under the name `set.txt`. */
export function read(file: string | Uint8Array) {
  return readLevelSet(decodeText(typeof file === 'string' ? Buffer.from(file) : file), 'set.txt');
}

/** The set in a file that must be good. */
export function setIn(file: string | Uint8Array) {
  const reading = read(file);
  if (!reading.ok) throw new Error(t(reading.error.message));
  return reading.set;
}

/** The error in a file, or else its warnings. */
export function messagesFor(file: string | Uint8Array) {
  const reading = read(file);
  return reading.ok
    ? { warnings: reading.warnings.map(({ message }) => t(message)) }
    : t(reading.error.message);
}
