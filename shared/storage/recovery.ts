import { parseSaved, type Format, type Parsed } from '../saved/format';
import { causeOf } from '../text/errors';
import type { Message } from '../text/messages';
import type { Disk, StorageBackend } from './disk';

/** A file that must get out of the way before anything is written in its place. */
export interface Move {
  file: string;
  newName: string;
}

/** The best that could be made of a saved file and its backup. */
export interface Recovery<Data> {
  data: Data;
  /** Where the data is to be saved, without `.json`. */
  stem: string;
  /** Present if the file must be written anew: what to move aside first. */
  repair?: Move[];
  /** What to tell the player. */
  notice?: Message;
}

type Reading<Data> = Parsed<Data> | { status: 'missing' };

/** The names of a saved file and of its last good copy. */
export function fileNames(stem: string): { main: string; backup: string } {
  return { main: `${stem}.json`, backup: `${stem}.backup.json` };
}

async function read<Data>(disk: Disk, file: string, format: Format<Data>): Promise<Reading<Data>> {
  try {
    const text = await disk.read(file, format.maxBytes);
    return text === undefined ? { status: 'missing' } : parseSaved(format, text);
  } catch (error) {
    return { status: 'damaged', cause: causeOf(error) };
  }
}

function moveAside(storage: StorageBackend, file: string): Move {
  const stamp = storage.now().replace(/[:.]/g, '-');
  return { file, newName: file.replace(/json$/, `damaged-${stamp}.json`) };
}

/** Reads a saved file, or else its backup, and plans the repair. It changes nothing on the disk. */
export async function recover<Data>(
  storage: StorageBackend,
  stem: string,
  format: Format<Data>,
): Promise<Recovery<Data>> {
  const names = fileNames(stem);
  const aside = moveAside(storage, names.main);
  const files = { file: names.main, original: aside.newName };

  const main = await read(storage.disk, names.main, format);
  if (main.status === 'newer') return stepAside(storage, stem, format);
  if (main.status === 'ok') {
    if (main.skipped === 0) return { stem, data: main.data };
    const notice: Message = { id: 'storage.entries-skipped', count: main.skipped, ...files };
    return { stem, data: main.data, repair: [aside], notice };
  }

  const backup = await read(storage.disk, names.backup, format);
  if (backup.status === 'newer') return stepAside(storage, stem, format);
  if (main.status === 'missing' && backup.status === 'missing') return { stem, data: format.empty };

  const repair = [aside];
  if (backup.status !== 'ok' || backup.skipped > 0) repair.push(moveAside(storage, names.backup));
  const isRestored = backup.status === 'ok';
  const notice: Message =
    main.status === 'damaged'
      ? { id: isRestored ? 'storage.damaged-restored' : 'storage.damaged-new', cause: main.cause, ...files }
      : { id: isRestored ? 'storage.missing-restored' : 'storage.missing-new', file: names.main };
  return { stem, data: isRestored ? backup.data : format.empty, repair, notice };
}

/** Leaves a newer version's file alone, and keeps this version's data beside it. */
async function stepAside<Data>(
  storage: StorageBackend,
  stem: string,
  format: Format<Data>,
): Promise<Recovery<Data>> {
  const own = await recover(storage, `${stem}.v${format.version}`, format);
  const notice: Message = { id: 'storage.newer', file: fileNames(stem).main, own: fileNames(own.stem).main };
  return { notice, ...own };
}
