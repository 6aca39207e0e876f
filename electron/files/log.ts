import { join } from 'node:path';
import electronLog from 'electron-log/node';

/** Past this size the log becomes `popcade.old.log`, and a new one starts. */
const MAX_LOG_BYTES = 128 * 1024;
const MAX_ENTRY_LENGTH = 4000;

/** A small file of unexpected errors. */
export interface Log {
  path: string;
  /** Never fails, and is on the disk when it returns: the process may be about to die. */
  add(details: string): void;
}

/** The log in this folder. Each entry also goes to the terminal. */
export function openLog(folder: string): Log {
  const path = join(folder, 'popcade.log');
  const logger = electronLog.create({ logId: path });
  Object.assign(logger.transports.file, {
    resolvePathFn: () => path,
    maxSize: MAX_LOG_BYTES,
    format: '{iso} {text}',
  });
  return { path, add: (details) => logger.error('%s', details.slice(0, MAX_ENTRY_LENGTH)) };
}
