import { MEGABYTE } from '#shared/saved/fields';
import type { Disk, StorageBackend } from '#shared/storage/disk';

/** Runs a call of `localStorage`, and words its failure for players. */
function attempt<Result>(call: () => Result): Promise<Result> {
  try {
    return Promise.resolve(call());
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    const isFull = error.name === 'QuotaExceededError';
    return Promise.reject(new Error(`the browser's storage is ${isFull ? 'full' : 'turned off'}`));
  }
}

const localDisk: Disk = {
  async read(file, maxBytes) {
    const text = await attempt(() => localStorage.getItem(file) ?? undefined);
    if (text && text.length > maxBytes) throw new Error(`it is larger than ${maxBytes / MEGABYTE} MB`);
    return text;
  },
  write: (file, text) => attempt(() => localStorage.setItem(file, text)),
  rename: (file, newName) =>
    attempt(() => {
      const text = localStorage.getItem(file);
      if (text !== null) localStorage.setItem(newName, text);
      localStorage.removeItem(file);
    }),
};

/** Keeps saved files in `localStorage`, each under its file's name. */
export function browserStorage(notify: (text: string) => void): StorageBackend {
  return {
    disk: localDisk,
    notify,
    after: (delayMs, task) => setTimeout(task, delayMs),
    now: () => new Date().toISOString(),
  };
}
