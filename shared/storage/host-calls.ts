import type { Host } from '../host/host';
import { causeOf } from '../text/errors';
import { listBackups, readBackup } from './backups';
import type { StorageBackend } from './disk';
import type { Store } from './store';

/** The calls of {@link Host} that reach saved data. */
export type StorageCalls = Pick<Host, 'load' | 'save' | 'listBackups' | 'readBackup'>;

/** Answers those calls, for Electron and the browser alike. */
export function storageCalls(storage: StorageBackend, store: Store): StorageCalls {
  function tell(error: unknown): undefined {
    storage.send({ type: 'notice', message: { id: 'backups.unreadable', cause: causeOf(error) } });
    return undefined;
  }
  return {
    load: () => store.load(),
    save: (change) => store.save(change),
    listBackups: async () => (await listBackups(storage.disk).catch(tell)) ?? [],
    readBackup: (day) => readBackup(storage.disk, day).catch(tell),
  };
}
