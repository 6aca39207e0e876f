import { MAX_FILE_BYTES } from '../files/size-limit';
import { printExport } from '../saved/export-file';
import { dayOf } from '../saved/fields';
import type { Household } from '../saved/household';
import type { Disk, StorageBackend } from './disk';

const BACKUPS_KEPT = 5;

/** The name of a day's backup. */
export function backupFile(day: string): string {
  return `backup-${day}.json`;
}

/** The days that have a backup, the latest first. Throws an error for players. */
export async function listBackups(disk: Disk): Promise<string[]> {
  const files = await disk.list();
  return files
    .flatMap((file) => /^backup-(\d{4}-\d\d-\d\d)\.json$/.exec(file)?.[1] ?? [])
    .sort()
    .reverse();
}

/** The text of a day's backup, which is an export. Throws an error for players. */
export function readBackup(disk: Disk, day: string): Promise<string | undefined> {
  return disk.read(backupFile(day), MAX_FILE_BYTES);
}

/** Makes today's backup unless there is one, and deletes the oldest. Throws an error for players. */
export async function keepBackup(storage: StorageBackend, household: Household): Promise<void> {
  const { disk } = storage;
  const today = dayOf(storage.now());
  const days = await listBackups(disk);
  if (household.entries.length === 0 || days.includes(today)) return;
  const text = printExport(household);
  const room = Math.min(BACKUPS_KEPT, Math.floor(storage.backupBytes / text.length));
  if (room === 0) return;
  await disk.write(backupFile(today), text);
  for (const day of days.slice(room - 1)) await disk.remove(backupFile(day));
}
