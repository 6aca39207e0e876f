import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import type { Disk } from '#shared/storage/disk';
import { decodeText } from '#shared/files/decode';
import { MessageError } from '#shared/text/errors';
import { codeOf, readLimited, fileCauseOf } from './read';

/** How long to wait out a lock, such as a virus scanner's. */
const LOCK_WAIT_MS = 1000;

/** Writes a file beside the target, flushes it, and renames it over the target. */
export function writeAtomically(path: string, text: string, temporaryPath?: string): Promise<void> {
  // Given a string, `atomically` takes a write that a filling disk cut short for a whole one.
  return writeFile(path, Readable.from([text]), {
    timeout: LOCK_WAIT_MS,
    tmpCreate: temporaryPath === undefined ? undefined : () => temporaryPath,
  });
}

function fail(error: unknown): never {
  throw new MessageError(fileCauseOf(error), { cause: error });
}

function failUnlessMissing(error: unknown): undefined {
  return codeOf(error) === 'ENOENT' ? undefined : fail(error);
}

/** A real folder, which the first write creates. */
export function folderDisk(folder: string): Disk {
  return {
    read: (file, maxBytes) => readLimited(join(folder, file), maxBytes).then(decodeText, failUnlessMissing),
    // A fixed temporary name, so that crashes leave no growing pile.
    write: (file, text) => writeAtomically(join(folder, file), text, join(folder, `${file}.tmp`)).catch(fail),
    rename: (file, newName) => rename(join(folder, file), join(folder, newName)).catch(failUnlessMissing),
  };
}
