import type { Parsed } from '../saved/format';
import { causeOf } from '../text/errors';
import type { Message } from '../text/messages';
import type { Disk, StorageBackend } from './disk';

/** What is known of a file. An unreadable one may be perfectly good, so nothing is written over it. */
export type Reading<Data> = Parsed<Data> | { status: 'missing' } | { status: 'unreadable'; cause: Message };

/** Reasons for not reading a file that no second try would change. */
const LASTING_CAUSES: readonly Message['id'][] = ['cause.too-large', 'cause.not-a-file'];

/** One file on the disk, which is read again only when it has changed. */
export class WatchedFile<Data> {
  reading: Reading<Data> = { status: 'missing' };
  /** The length of its text. */
  size = 0;
  /** The name under which it is to be kept, before anything is written in its place. */
  asideName: string | undefined;
  private stamp: string | undefined;

  constructor(
    private readonly disk: Disk,
    readonly name: string,
    private readonly maxBytes: number,
  ) {}

  /** Reads the file if something else has changed it; whether there is news. It never fails. */
  async refresh(parse: (text: string) => Parsed<Data>): Promise<boolean> {
    const wasUnreadable = this.reading.status === 'unreadable';
    try {
      const stamp = await this.disk.stamp(this.name);
      if (stamp === this.stamp && !wasUnreadable) return false;
      this.stamp = stamp;
      const text = await this.disk.read(this.name, this.maxBytes);
      this.size = text?.length ?? 0;
      this.reading = text === undefined ? { status: 'missing' } : parse(text);
    } catch (error) {
      const cause = causeOf(error);
      this.reading = { status: LASTING_CAUSES.includes(cause.id) ? 'damaged' : 'unreadable', cause };
    }
    this.asideName = undefined;
    return !wasUnreadable || this.reading.status !== 'unreadable';
  }

  /** Changes the file by `write`, after which it holds `reading` in a text of this size. */
  async change(write: () => Promise<void>, reading: Reading<Data>, size: number): Promise<void> {
    if (this.asideName !== undefined) await this.disk.setAside(this.name, this.asideName);
    this.asideName = undefined;
    await write();
    this.stamp = await this.disk.stamp(this.name);
    this.reading = reading;
    this.size = size;
  }
}

/** The name under which a damaged file is kept. */
export function damagedName(storage: StorageBackend, file: string): string {
  const stamp = storage.now().toISOString().replace(/[:.]/g, '-');
  return file.replace(/\.\w+$/, (extension) => `.damaged-${stamp}${extension}`);
}
