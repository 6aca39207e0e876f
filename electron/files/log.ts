import { appendFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Past this size the log becomes `popcade.old.log`, and a new one starts. */
const MAX_LOG_BYTES = 128 * 1024;
const MAX_ENTRY_LENGTH = 4000;

/** A small file of unexpected errors. */
export interface Log {
  path: string;
  /** Never fails, and is on the disk when it returns: the process may be about to die. */
  add(details: string): void;
}

/** The log in this folder. */
export function openLog(folder: string): Log {
  const path = join(folder, 'popcade.log');
  return {
    path,
    add(details) {
      const entry = `${new Date().toISOString()} ${details.slice(0, MAX_ENTRY_LENGTH)}\n`;
      try {
        const bytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
        if (bytes > MAX_LOG_BYTES) renameSync(path, join(folder, 'popcade.old.log'));
        appendFileSync(path, entry);
      } catch {
        console.error(entry);
      }
    },
  };
}
