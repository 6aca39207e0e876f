import { printSaved, type Format } from '../saved/format';
import { causeOf, MessageError } from '../text/errors';
import type { StorageBackend } from './disk';
import { fileNames, recover, type Move } from './recovery';

const RETRY_MS = 3000;

/** One saved file. No call fails: trouble is told to the player. */
export interface SavedFile<Data> {
  /** The data last saved, whether or not the disk has taken it yet. */
  load(): Promise<Data>;
  /** Whether the data is on the disk. If not, it is tried again until it is. */
  save(data: Data): Promise<boolean>;
  /** Waits for every earlier save, and tries a failed one again; whether all is on the disk. */
  flush(): Promise<boolean>;
}

/** Keeps `stem.json`. */
export function openSavedFile<Data>(
  storage: StorageBackend,
  stem: string,
  format: Format<Data>,
): SavedFile<Data> {
  let queue: Promise<unknown> = Promise.resolve();
  /** Where writes go; unknown until the file has been read. */
  let target: string | undefined;
  let moves: Move[] = [];
  let unsaved: Data | undefined;
  let isFailing = false;
  let isRetryDue = false;

  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = queue.then(task);
    queue = result;
    return result;
  }

  async function read(): Promise<{ data: Data; stem: string }> {
    const recovery = await recover(storage, target ?? stem, format);
    target = recovery.stem;
    if (recovery.notice) storage.notify(recovery.notice);
    if (recovery.repair) {
      moves = recovery.repair;
      unsaved ??= recovery.data;
      void flush();
    }
    return recovery;
  }

  async function write(data: Data): Promise<void> {
    const names = fileNames(target ?? (await read()).stem);
    const text = printSaved(format, data);
    if (text.length > format.maxBytes) throw new MessageError({ id: 'cause.grown-too-large' });
    for (const { file, newName } of moves) await storage.disk.rename(file, newName);
    moves = [];
    await storage.disk.write(names.main, text);
    await storage.disk.write(names.backup, text);
  }

  function retryLater(): void {
    if (isRetryDue) return;
    isRetryDue = true;
    storage.after(RETRY_MS, () => {
      isRetryDue = false;
      void flush();
    });
  }

  /** Writes only the latest data, so saves that pile up behind a slow disk cost one write. */
  function flush(): Promise<boolean> {
    return inTurn(async () => {
      const data = unsaved;
      if (data === undefined) return true;
      try {
        await write(data);
      } catch (error) {
        if (!isFailing) storage.notify({ id: 'storage.not-saved', document: stem, cause: causeOf(error) });
        isFailing = true;
        retryLater();
        return false;
      }
      if (unsaved === data) unsaved = undefined;
      if (isFailing) storage.notify({ id: 'storage.saved-now', document: stem });
      isFailing = false;
      return true;
    });
  }

  return {
    load: () => inTurn(async () => unsaved ?? (await read()).data),
    save(data) {
      unsaved = data;
      return flush();
    },
    flush,
  };
}
