import { MEGABYTE } from '../files/size-limit';
import { applyChange, EMPTY_HOUSEHOLD, missingFrom, type Change, type Household } from '../saved/household';
import { causeOf } from '../text/errors';
import type { Message } from '../text/messages';
import { keepBackup } from './backups';
import type { StorageBackend } from './disk';
import { HouseholdFolder } from './household-folder';
import { WriteBudget } from './write-budget';

/** A virus scanner or a sync tool lets go of a file within a moment, so the start waits so often and so long. */
const START_TRIES = 8;
const START_WAIT_MS = 250;

const RETRY_MS = 3000;

/** Lets a burst of saves, such as a name being typed, end before the files are rewritten. */
const REWRITE_WAIT_MS = 300;

/** A longer journal is emptied without waiting for the budget. */
const LONG_JOURNAL_BYTES = 8 * MEGABYTE;

/** Keeps a household on a disk that others may change too. No call fails: trouble is sent to the page. */
export class Store {
  private readonly folder: HouseholdFolder;
  private readonly budget = new WriteBudget();
  /** Each of its rows is on the disk, or else in `pending`. */
  private household = EMPTY_HOUSEHOLD;
  private pending: Change[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private isOpen = false;
  private isRetryDue = false;
  private isRewriteDue = false;
  private unsavedCause: Message | undefined;
  private hasToldOfObstacle = false;
  private hasToldOfRewrite = false;

  constructor(private readonly storage: StorageBackend) {
    this.folder = new HouseholdFolder(storage);
  }

  /** Whether the disk has refused something that it still does not hold. */
  get isUnsaved(): boolean {
    return this.unsavedCause !== undefined;
  }

  /** All that is known, whether or not the disk has taken it yet. */
  load(): Promise<Household> {
    return this.inTurn(async () => {
      if (!this.isOpen) await this.readNews();
      // A page that has just started has not heard it.
      if (this.unsavedCause) this.storage.send({ type: 'unsaved', cause: this.unsavedCause });
      return this.household;
    });
  }

  /** Whether the change is on the disk, whole. If not, it is tried again until it is. */
  save(change: Change): Promise<boolean> {
    this.household = applyChange(this.household, change);
    this.pending.push(change);
    return this.sync();
  }

  /** Merges what has changed on the disk, and writes what is missing there; whether all is saved. */
  sync(): Promise<boolean> {
    return this.inTurn(async () => (await this.writePending()) !== undefined);
  }

  /** As {@link sync}, and brings the files themselves up to date. */
  close(): Promise<boolean> {
    return this.inTurn(() => this.rewrite());
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private notify(message: Message): void {
    this.storage.send({ type: 'notice', message });
  }

  private async readNews(): Promise<void> {
    const { folder, storage } = this;
    let hasNews = await folder.refresh();
    for (let tries = 1; !this.isOpen && folder.obstacle && tries < START_TRIES; tries++) {
      await new Promise<void>((resolve) => storage.after(START_WAIT_MS, resolve));
      hasNews = (await folder.refresh()) || hasNews;
    }
    if (hasNews) {
      const onDisk = folder.contents();
      this.household = this.household === EMPTY_HOUSEHOLD ? onDisk : applyChange(this.household, onDisk);
      this.pendMissing(onDisk);
      if (this.isOpen) storage.send({ type: 'reload-saved' });
      if (folder.needsRepair || folder.journal.size > 0) this.rewriteLater();
    }
    this.isOpen = true;

    const { obstacle } = folder;
    if (obstacle && !this.hasToldOfObstacle) this.notify({ id: 'storage.unreadable', ...obstacle });
    if (!obstacle && this.hasToldOfObstacle) this.notify({ id: 'storage.readable-now' });
    this.hasToldOfObstacle = obstacle !== undefined;
    if (obstacle) this.retryLater();
  }

  private pendMissing(onDisk: Household): void {
    const missing = missingFrom(onDisk, this.household);
    this.pending = missing ? [missing] : [];
  }

  /** The household that is now on the disk; `undefined` if the disk has refused some of it. */
  private async writePending(): Promise<Household | undefined> {
    await this.readNews();
    const { household } = this;
    const changes = this.pending.splice(0);
    try {
      if (changes.length > 0) await this.folder.journal.append(changes);
    } catch (error) {
      // However long the disk refuses, only the latest copy of each row waits.
      this.pendMissing(this.folder.contents());
      this.setUnsaved(causeOf(error));
      this.retryLater();
      return undefined;
    }
    this.setUnsaved(undefined);
    if (changes.length > 0 && this.folder.journal.size > LONG_JOURNAL_BYTES) void this.close();
    else if (changes.some((change) => !isAutosave(change))) this.rewriteLater();
    return household;
  }

  private setUnsaved(cause: Message | undefined): void {
    if (cause?.id === this.unsavedCause?.id) return;
    this.unsavedCause = cause;
    this.storage.send({ type: 'unsaved', cause });
    if (!cause) this.notify({ id: 'storage.saved-now' });
  }

  private async rewrite(): Promise<boolean> {
    const household = await this.writePending();
    if (!household || this.folder.obstacle) return household !== undefined;
    try {
      await this.folder.rewrite(household);
      await keepBackup(this.storage, household);
      if (this.hasToldOfRewrite) this.notify({ id: 'storage.saved-now' });
      this.hasToldOfRewrite = false;
    } catch (error) {
      if (!this.hasToldOfRewrite) this.notify({ id: 'storage.not-rewritten', cause: causeOf(error) });
      this.hasToldOfRewrite = true;
    }
    return true;
  }

  private rewriteLater(): void {
    const { folder, budget, storage } = this;
    if (this.isRewriteDue) return;
    this.isRewriteDue = true;
    const isUrgent = folder.needsRepair;
    storage.after(
      REWRITE_WAIT_MS + (isUrgent ? 0 : budget.waitFor(folder.size, storage.now().getTime())),
      () => {
        this.isRewriteDue = false;
        budget.spend(folder.size, storage.now().getTime());
        void this.close();
      },
    );
  }

  private retryLater(): void {
    if (this.isRetryDue) return;
    this.isRetryDue = true;
    this.storage.after(RETRY_MS, () => {
      this.isRetryDue = false;
      void this.sync();
    });
  }
}

/** Whether a change only keeps the run in play, which is no reason to rewrite any file. */
function isAutosave(change: Change): boolean {
  return Object.keys(change).every((list) => list === 'runs' || list === 'additions');
}
