import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '#shared/files/decode';
import type { Disk, StorageBackend } from '#shared/storage/disk';
import { HouseholdFolder } from '#shared/storage/household-folder';

/** Saved files in memory: their texts by their names. */
export type Folder = Map<string, string>;

/** A disk that is such a folder. */
export function memoryDisk(folder: Folder): Disk {
  return {
    stamp: async (file) => folder.get(file),
    read: async (file) => folder.get(file),
    write: async (file, text) => void folder.set(file, text),
    append: async (file, text) => void folder.set(file, (folder.get(file) ?? '') + text),
    async setAside(file, newName) {
      if (folder.has(file)) folder.set(newName, folder.get(file));
      folder.delete(file);
    },
    remove: async (file) => void folder.delete(file),
    list: async () => [...folder.keys()],
  };
}

/** A backend on a disk, which tells nobody anything and whose timers never run, but for `changes`. */
export function backendOn(disk: Disk, changes: Partial<StorageBackend> = {}): StorageBackend {
  return {
    disk,
    backupBytes: 1e8,
    send: () => undefined,
    after: () => undefined,
    now: () => new Date(),
    ...changes,
  };
}

/** What a start on this disk would find. Nothing is written. */
export async function householdOn(disk: Disk) {
  const folder = new HouseholdFolder(backendOn(disk));
  await folder.refresh();
  return folder.contents();
}

/** A path in `tests/fixtures/`. */
export const fixturePath = (path: string) => join(import.meta.dirname, '../fixtures', path);

/** The real files of one version of the formats. */
export function fixtureFolder(version: number): Folder {
  const folder = fixturePath(`saved/v${version}`);
  return new Map(readdirSync(folder).map((file) => [file, decodeText(readFileSync(join(folder, file)))]));
}
