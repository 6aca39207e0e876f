import { checkSize, MEGABYTE } from '#shared/files/size-limit';
import type { Disk, StorageBackend } from '#shared/storage/disk';
import { MessageError } from '#shared/text/errors';

/** Runs a call of `localStorage`, and words its failure for players. */
function attempt<Result>(call: () => Result): Promise<Result> {
  try {
    return Promise.resolve(call());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const isFull = error.name === 'QuotaExceededError';
    return Promise.reject(
      new MessageError({ id: isFull ? 'cause.browser-storage-full' : 'cause.browser-storage-off' }),
    );
  }
}

function textOf(file: string): Promise<string | undefined> {
  return attempt(() => localStorage.getItem(file) ?? undefined);
}

/** `localStorage` as a folder of files. */
export const localDisk: Disk = {
  stamp: textOf,
  async read(file, maxBytes) {
    const text = await textOf(file);
    checkSize(text?.length ?? 0, maxBytes);
    return text;
  },
  write: (file, text) => attempt(() => localStorage.setItem(file, text)),
  append: (file, text) =>
    attempt(() => localStorage.setItem(file, (localStorage.getItem(file) ?? '') + text)),
  setAside: (file, newName) =>
    attempt(() => {
      const text = localStorage.getItem(file);
      if (text !== null) localStorage.setItem(newName, text);
      localStorage.removeItem(file);
    }),
  remove: (file) => attempt(() => localStorage.removeItem(file)),
  list: () => attempt(() => Object.keys(localStorage)),
};

/** Keeps saved files in `localStorage`, each under its file's name. */
export function browserStorage(send: StorageBackend['send']): StorageBackend {
  return {
    disk: localDisk,
    // A browser gives about 5 MB in all.
    backupBytes: MEGABYTE,
    send,
    after: (delayMs, task) => setTimeout(task, delayMs),
    now: () => new Date(),
  };
}
