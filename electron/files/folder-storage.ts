import type { StorageBackend } from '#shared/storage/disk';
import { folderDisk } from './folder-disk';

/** Keeps saved files in a real folder. */
export function folderStorage(folder: string, notify: StorageBackend['notify']): StorageBackend {
  return {
    disk: folderDisk(folder),
    notify,
    after: (delayMs, task) => setTimeout(task, delayMs).unref(),
    now: () => new Date().toISOString(),
  };
}
