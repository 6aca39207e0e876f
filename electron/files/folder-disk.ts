import { copyFile, lstat, mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { decodeText } from '#shared/files/decode';
import type { Disk } from '#shared/storage/disk';
import { MessageError } from '#shared/text/errors';
import { codeOf, fileCauseOf, readLimited } from './read';

/** How long to wait out a lock, such as a virus scanner's. */
const LOCK_WAIT_MS = 1000;

/** Writes a file beside the target, flushes it, and renames it over the target. A link is followed. */
export function writeAtomically(
  path: string,
  text: string,
  tmpCreate?: (target: string) => string,
): Promise<void> {
  // Given a string, `atomically` takes a write that a filling disk cut short for a whole one.
  return writeFile(path, Readable.from([text]), { timeout: LOCK_WAIT_MS, tmpCreate });
}

function fail(error: unknown): never {
  throw new MessageError(fileCauseOf(error), { cause: error });
}

function failUnlessMissing(error: unknown): undefined {
  return codeOf(error) === 'ENOENT' ? undefined : fail(error);
}

async function stampOf(path: string): Promise<string | undefined> {
  const own = await lstat(path).catch(failUnlessMissing);
  if (!own) return undefined;
  // A link to a disk that is not plugged in is unreadable, not missing.
  const { ino, size, mtimeMs } = own.isSymbolicLink() ? await stat(path).catch(fail) : own;
  return [ino, size, mtimeMs].join();
}

async function append(folder: string, file: string, text: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const handle = await open(join(folder, file), 'a');
  try {
    await handle.appendFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

async function setAside(path: string, newPath: string): Promise<void> {
  // A link stays, so that the next write still goes where it leads.
  await ((await lstat(path)).isSymbolicLink() ? copyFile(path, newPath) : rename(path, newPath));
}

/** A real folder, which the first write creates. */
export function folderDisk(folder: string): Disk {
  const pathOf = (file: string): string => join(folder, file);
  return {
    stamp: (file) => stampOf(pathOf(file)),
    read: (file, maxBytes) => readLimited(pathOf(file), maxBytes).then(decodeText, failUnlessMissing),
    // A fixed temporary name, so that crashes leave no growing pile.
    write: (file, text) => writeAtomically(pathOf(file), text, (target) => `${target}.tmp`).catch(fail),
    append: (file, text) => append(folder, file, text).catch(fail),
    setAside: (file, newName) => setAside(pathOf(file), pathOf(newName)).catch(failUnlessMissing),
    remove: (file) => rm(pathOf(file), { force: true }).catch(fail),
    list: async () => (await readdir(folder).catch(failUnlessMissing)) ?? [],
  };
}
