import { checkSize } from '#shared/files/size-limit';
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

const localDisk: Disk = {
  async read(file, maxBytes) {
    const text = await attempt(() => localStorage.getItem(file) ?? undefined);
    checkSize(text?.length ?? 0, maxBytes);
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
export function browserStorage(notify: StorageBackend['notify']): StorageBackend {
  return {
    disk: localDisk,
    notify,
    after: (delayMs, task) => setTimeout(task, delayMs),
    now: () => new Date().toISOString(),
  };
}
