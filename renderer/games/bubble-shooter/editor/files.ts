import type { OpenedFile } from '#shared/files/opened-file';
import {
  openLevelFile,
  remarkIn,
  savedNameOf,
  TOO_LARGE,
  warningOf,
} from '#shared/games/bubble-shooter/levels/file';
import { exportFrozenBubble } from '#shared/games/bubble-shooter/levels/frozen-bubble';
import { whyUnfit } from '#shared/games/bubble-shooter/levels/level';
import { fitsInFile } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import { savedMessage } from '#shared/host/host';
import type { PresentSet } from '#shared/saved/shelf';
import type { Message } from '#shared/text/messages';
import type { Work } from './work';

function unlessUnsaved(work: Work, replace: () => void): void {
  if (!work.isUnsaved.peek()) {
    replace();
    return;
  }
  work.tools.confirm({
    heading: 'editor.discard-heading',
    question: { id: 'editor.discard-question', file: work.name.peek() },
    action: 'editor.discard',
    onConfirm: replace,
  });
}

/** Starts an empty set. */
export function newSet(work: Work): void {
  unlessUnsaved(work, () => work.replace());
}

/** Opens a level file for editing, at its first mistake if it has one, and puts it on the shelf. */
export function editFile(work: Work, file: OpenedFile): void {
  const reading = openLevelFile(file);
  if ('error' in reading) {
    work.tools.notify(reading.error);
    return;
  }
  unlessUnsaved(work, () => {
    const [name, fault] = [savedNameOf(file.name), reading.faults[0]];
    work.replace(name, reading);
    const notice = fault ? remarkIn(file.name, fault) : warningOf(file.name, reading.warnings);
    if (notice) work.tools.notify(notice);
    const text = work.text.peek();
    work.markSaved({ name, text, setId: work.tools.shelve({ name, text, isInFile: true }) });
  });
}

/** Opens a set from the shelf. Unsaved work on that very set is gone on with. */
export function editSet(work: Work, { id, name, text }: PresentSet): void {
  const reading = readLevelSet(text);
  if ('cause' in reading) work.tools.notify(remarkIn(name, reading));
  else if (work.saved.peek().setId !== id) unlessUnsaved(work, () => work.replace(name, reading, id));
}

/** Asks the player for a level file to edit. */
export async function openSet(work: Work): Promise<void> {
  const file = await work.tools.files.openFile('levels');
  if (file) await work.tools.trackFile(file.bytes.length, () => editFile(work, file));
}

/** What was done with the set, and after it the first level that cannot be played, if there is one. */
function withUnfit(work: Work, done: Message): Message {
  const { levels } = work.edited.peek().set;
  const causes = levels.map(whyUnfit);
  const index = causes.findIndex((cause) => cause !== undefined);
  const cause = causes[index];
  return cause ? { id: 'editor.saved-unfit', done, level: index + 1, cause } : done;
}

/** Asks where to save the set, mistakes and all, and keeps it on the shelf too. */
export async function saveSet(work: Work): Promise<void> {
  const { files, notify, shelve } = work.tools;
  const [text, replaces] = [work.text.peek(), work.saved.peek().setId];
  if (!fitsInFile(text)) {
    notify({ id: 'file.not-saved', file: work.name.peek(), cause: TOO_LARGE });
    return;
  }
  const file = await files.saveFile('levels', work.name.peek(), text);
  if (!file) return;
  notify(withUnfit(work, savedMessage(file)));
  const { name, isWritten } = file;
  // Under another name it is a copy, and the set that it was made from stays.
  const setId = shelve({
    name,
    text,
    isInFile: isWritten,
    replaces: name === work.name.peek() ? replaces : undefined,
  });
  if (isWritten || setId !== undefined) work.markSaved({ name, text, setId });
}

/** Keeps the set on the shelf, with no file, and shows it there. */
export async function shelveSet(work: Work): Promise<void> {
  const [name, text] = [work.name.peek(), work.text.peek()];
  const setId = work.tools.shelve({ name, text, isInFile: false, replaces: work.saved.peek().setId });
  if (setId === undefined) return;
  work.markSaved({ name, text, setId });
  await work.tools.showShelf(setId);
}

/** Asks where to write the set in Frozen Bubble's own format, if it fits that game's limits. */
export async function exportSet(work: Work): Promise<void> {
  const { files, notify } = work.tools;
  const exported = exportFrozenBubble(work.edited.peek().set);
  if (!exported.ok) {
    work.showLevel(exported.level - 1);
    notify(exported.reason);
    return;
  }
  const file = await files.saveFile('levels', 'frozen-bubble-levels', exported.text);
  if (file) notify(file.isWritten ? { id: 'frozen-bubble.exported', file: file.name } : savedMessage(file));
}
