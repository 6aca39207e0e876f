import { MAX_FILE_BYTES } from '../files/size-limit';
import { parseSaved, printSaved, type Format, type Parsed } from '../saved/format';
import type { Message } from '../text/messages';
import type { StorageBackend } from './disk';
import { damagedName, WatchedFile, type Reading } from './watched-file';

function isFaulty(reading: Reading<unknown>): boolean {
  if (reading.status === 'ok') return reading.skipped > 0 || reading.hasBadBytes;
  return reading.status === 'damaged';
}

/** `stem.json` with its backup, and the file that stands in for them while they are a newer version's. */
export class SavedFile<Data extends object> {
  private readonly main: WatchedFile<Data>;
  private readonly backup: WatchedFile<Data>;
  private readonly standIn: WatchedFile<Data>;

  constructor(
    private readonly storage: StorageBackend,
    private readonly stem: string,
    private readonly format: Format<Data>,
  ) {
    const watch = (name: string): WatchedFile<Data> => new WatchedFile(storage.disk, name, MAX_FILE_BYTES);
    this.main = watch(`${stem}.json`);
    this.backup = watch(`${stem}.backup.json`);
    this.standIn = watch(`${stem}.v${format.version}.json`);
  }

  /** All that could be read, the most trusted last. A correction made in a text editor stands, unless it broke something. */
  get copies(): Data[] {
    const { main, backup, standIn } = this;
    const inOrder = isFaulty(main.reading) ? [standIn, main, backup] : [standIn, backup, main];
    const readings = new Set(inOrder.map(({ reading }) => reading));
    return [...readings].flatMap((reading) => (reading.status === 'ok' ? [reading.data] : []));
  }

  /** The file that cannot be read for now, with the cause. Nothing may be written until there is none. */
  get obstacle(): { file: string; cause: Message } | undefined {
    for (const { name, reading } of [this.main, this.backup, this.standIn]) {
      if (reading.status === 'unreadable') return { file: name, cause: reading.cause };
    }
    return undefined;
  }

  /** Whether it is damaged, of an earlier version, or unlike its backup. */
  get needsRepair(): boolean {
    const [{ reading }, ...others] = this.targets;
    if (reading.status === 'missing') return others.some((file) => file.reading.status !== 'missing');
    const isCurrent = reading.status === 'ok' && reading.version === this.format.version;
    return !isCurrent || isFaulty(reading) || others.some((file) => file.reading !== reading);
  }

  /** About how many bytes a write takes. */
  get size(): number {
    return this.targets.reduce((sum, { size }) => sum + size, 0);
  }

  /** Reads whatever has changed, and tells the player what is wrong with it; whether there is news. */
  async refresh(): Promise<boolean> {
    const files = [this.main, this.backup, this.standIn];
    // The backup is most often the very same text.
    const known = new Map<string, Parsed<Data>>();
    const parse = (text: string): Parsed<Data> => {
      const parsed = known.get(text) ?? parseSaved(this.format, text);
      known.set(text, parsed);
      return parsed;
    };
    const wasNewer = this.isNewer;
    const changed = await Promise.all(files.map((file) => file.refresh(parse)));
    for (const file of files) {
      if (isFaulty(file.reading)) file.asideName ??= damagedName(this.storage, file.name);
    }
    if (this.isNewer && !wasNewer)
      this.notify({ id: 'storage.newer', file: this.main.name, own: this.standIn.name });
    if (changed[this.isNewer ? 2 : 0] || (changed[1] && this.main.reading.status === 'missing'))
      this.tellOfRepair();
    return changed.includes(true);
  }

  /** Writes the file and then its backup. Throws an error for players. */
  async write(data: Data): Promise<void> {
    const { version } = this.format;
    const text = printSaved(this.format, data);
    const reading = { status: 'ok', data, version, skipped: 0, hasBadBytes: false } as const;
    await this.keepEarlierVersion();
    for (const file of this.targets) {
      await file.change(() => this.storage.disk.write(file.name, text), reading, text.length);
    }
  }

  private get isNewer(): boolean {
    return [this.main, this.backup].some(({ reading }) => reading.status === 'newer');
  }

  private get targets(): [WatchedFile<Data>, ...WatchedFile<Data>[]] {
    return this.isNewer ? [this.standIn] : [this.main, this.backup];
  }

  /** An earlier release looks for its data under this name, once it finds a newer file in the usual place. */
  private async keepEarlierVersion(): Promise<void> {
    const { reading } = this.main;
    if (this.isNewer || reading.status !== 'ok' || reading.version === this.format.version) return;
    const name = `${this.stem}.v${reading.version}.json`;
    if ((await this.storage.disk.stamp(name)) === undefined) this.main.asideName ??= name;
  }

  private tellOfRepair(): void {
    const [{ name: file, reading, asideName: original = '' }, backup] = this.targets;
    const isRestored = backup?.reading.status === 'ok' && !isFaulty(backup.reading);
    if (reading.status === 'damaged') {
      const id = isRestored ? 'storage.damaged-restored' : 'storage.damaged-new';
      this.notify({ id, file, original, cause: reading.cause });
    } else if (reading.status === 'missing' && backup?.reading.status === 'ok') {
      this.notify({ id: 'storage.missing-restored', file });
    } else if (reading.status === 'ok' && reading.hasBadBytes) {
      this.notify({ id: 'storage.bad-bytes', file, original });
    } else if (reading.status === 'ok' && reading.skipped > 0) {
      const id = isRestored ? 'storage.entries-restored' : 'storage.entries-skipped';
      this.notify({ id, file, original, count: reading.skipped });
    }
  }

  private notify(message: Message): void {
    this.storage.send({ type: 'notice', message });
  }
}
