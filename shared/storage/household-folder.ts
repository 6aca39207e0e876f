import { contentsOf, HOUSEHOLD_FILES, type HouseholdFile } from '../saved/files';
import { mergeChanges, type Change, type Household } from '../saved/household';
import type { Message } from '../text/messages';
import type { StorageBackend } from './disk';
import { Journal } from './journal';
import { SavedFile } from './saved-file';

function touches(change: Change, { lists }: HouseholdFile): boolean {
  return lists.some((list) => change[list]?.length || (list === 'runs' && change.additions?.length));
}

/** A household on the disk: its files, and the journal of what they do not hold yet. */
export class HouseholdFolder {
  readonly journal: Journal;
  private readonly files: readonly { format: HouseholdFile; file: SavedFile<Change> }[];
  /** Whether the journal has the rows of the files that need repair. */
  private areRepairsJournaled = false;

  constructor(storage: StorageBackend) {
    this.journal = new Journal(storage);
    this.files = HOUSEHOLD_FILES.map((format) => ({
      format,
      file: new SavedFile(storage, format.stem, format),
    }));
  }

  /** A file that cannot be read for now, with the cause. */
  get obstacle(): { file: string; cause: Message } | undefined {
    return this.journal.obstacle ?? this.files.find(({ file }) => file.obstacle)?.file.obstacle;
  }

  /** Whether a file is damaged, of an earlier version, or unlike its backup. */
  get needsRepair(): boolean {
    return this.files.some(({ file }) => file.needsRepair);
  }

  /** About how many bytes it takes to write every file. */
  get size(): number {
    return this.files.reduce((sum, { file }) => sum + file.size, 0);
  }

  /** All that the disk is known to hold. */
  contents(): Household {
    return mergeChanges([...this.files.flatMap(({ file }) => file.copies), ...this.journal.changes]);
  }

  /** Reads whatever something else has changed; whether there is news. It never fails. */
  async refresh(): Promise<boolean> {
    const news = await Promise.all([this.journal.refresh(), ...this.files.map(({ file }) => file.refresh())]);
    if (news.includes(true)) this.areRepairsJournaled = false;
    return news.includes(true);
  }

  /** Writes the files that lag behind a household, all of which is on the disk, and then empties the journal. */
  async rewrite(household: Household): Promise<void> {
    // Such rows may belong in another file, so a crash between two writes would lose them.
    const repairs = this.files.flatMap(({ file }) => (file.needsRepair ? file.copies : []));
    if (repairs.length > 0 && !this.areRepairsJournaled) await this.journal.append([mergeChanges(repairs)]);
    this.areRepairsJournaled = true;

    const changes = [...this.journal.changes, ...repairs];
    for (const { format, file } of this.files) {
      const lags = file.needsRepair || changes.some((change) => touches(change, format));
      if (lags) await file.write(contentsOf(format, household));
    }
    await this.journal.clear();
  }
}
