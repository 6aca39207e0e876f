import type { Keeper } from '#shared/storage/disk';
import { folderDisk } from './folder-disk';

/** Keeps saved files in a real folder. */
export function folderKeeper(folder: string, notify: (text: string) => void): Keeper {
  return {
    disk: folderDisk(folder),
    notify,
    after: (delayMs, task) => setTimeout(task, delayMs).unref(),
    now: () => new Date().toISOString(),
  };
}
