import { parseJson } from '../files/decode';
import { MAX_FILE_BYTES } from '../files/size-limit';
import { SAVED_VERSION } from '../saved/files';
import type { Readable } from '../saved/format';
import { changeSchema, type Change } from '../saved/household';
import { salvage } from '../saved/salvage';
import { MessageError } from '../text/errors';
import type { Message } from '../text/messages';
import type { StorageBackend } from './disk';
import { damagedName, WatchedFile } from './watched-file';

/** Each version has its own, so that none meets lines that it cannot read. */
export const JOURNAL = `journal.v${SAVED_VERSION}.jsonl`;

/** A character takes up to three bytes, so a text of a third of this can always be read back. */
const MAX_JOURNAL_BYTES = 6 * MAX_FILE_BYTES;

function holding(changes: Change[]): Readable<Change[]> {
  return { status: 'ok', data: changes, version: SAVED_VERSION, skipped: 0, hasBadBytes: false };
}

/** The changes in a journal's text. A line that a crash cut short was never acknowledged, and is passed over. */
function parseJournal(text: string): Change[] {
  return text.split('\n').flatMap((line) => salvage(changeSchema, parseJson(line))?.data ?? []);
}

/** The changes since the files were last written, a line each. A save is one append, whatever the files hold. */
export class Journal {
  private readonly file: WatchedFile<Change[]>;

  constructor(private readonly storage: StorageBackend) {
    this.file = new WatchedFile(storage.disk, JOURNAL, MAX_JOURNAL_BYTES);
  }

  /** The changes on the disk, the oldest first. */
  get changes(): Change[] {
    return this.file.reading.status === 'ok' ? this.file.reading.data : [];
  }

  /** Why it cannot be read for now. */
  get obstacle(): { file: string; cause: Message } | undefined {
    const { reading } = this.file;
    return reading.status === 'unreadable' ? { file: JOURNAL, cause: reading.cause } : undefined;
  }

  get size(): number {
    return this.file.size;
  }

  /** Reads it again if something else has changed it; whether there is news. */
  async refresh(): Promise<boolean> {
    const hasChanged = await this.file.refresh((text) => holding(parseJournal(text)));
    if (this.file.reading.status === 'damaged') this.file.asideName ??= damagedName(this.storage, JOURNAL);
    return hasChanged;
  }

  /** Throws an error for players unless the changes are on the disk. */
  async append(changes: readonly Change[]): Promise<void> {
    if (this.obstacle) throw new MessageError(this.obstacle.cause);
    // The line break comes first, to end any line that was cut short.
    const text = changes.map((change) => `\n${JSON.stringify(change)}`).join('');
    const size = this.size + text.length;
    if (3 * size > MAX_JOURNAL_BYTES) throw new MessageError({ id: 'cause.grown-too-large' });
    const after = holding([...this.changes, ...changes]);
    await this.file.change(() => this.storage.disk.append(JOURNAL, text), after, size);
  }

  /** Only for when the files hold all that it does. */
  async clear(): Promise<void> {
    if (this.file.reading.status === 'missing') return;
    await this.file.change(() => this.storage.disk.remove(JOURNAL), { status: 'missing' }, 0);
  }
}
