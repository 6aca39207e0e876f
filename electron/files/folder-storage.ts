import { MEGABYTE } from '#shared/files/size-limit';
import type { StorageBackend } from '#shared/storage/disk';
import { folderDisk } from './folder-disk';

/** Keeps saved files in a real folder. */
export function folderStorage(folder: string, send: StorageBackend['send']): StorageBackend {
  return {
    disk: folderDisk(folder),
    backupBytes: 200 * MEGABYTE,
    send,
    after: (delayMs, task) => setTimeout(task, delayMs).unref(),
    now: () => new Date(),
  };
}
