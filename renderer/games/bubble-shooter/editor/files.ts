import type { OpenedFile } from '#shared/files/opened-file';
import { openLevelFile } from '#shared/games/bubble-shooter/levels/file';
import { exportFrozenBubble } from '#shared/games/bubble-shooter/levels/frozen-bubble';
import { whyUnfit } from '#shared/games/bubble-shooter/levels/level';
import { savedMessage } from '#shared/host/host';
import type { Work } from './work';

function unlessUnsaved(work: Work, replace: () => void): void {
  if (!work.isUnsaved.peek()) {
    replace();
    return;
  }
  work.tools.confirm({
    heading: 'editor.discard-heading',
    question: { id: 'editor.discard-question', file: work.file.peek().name },
    action: 'editor.discard',
    onConfirm: replace,
  });
}

/** Starts an empty set. */
export function newSet(work: Work): void {
  unlessUnsaved(work, () => work.replace());
}

/** Opens a level file for editing. */
export function editFile(work: Work, file: OpenedFile): void {
  const opened = openLevelFile(file);
  if ('error' in opened) {
    work.tools.notify(opened.error);
    return;
  }
  unlessUnsaved(work, () => {
    work.replace(file.name, opened.set);
    if (opened.warning) work.tools.notify(opened.warning);
  });
}

/** Asks the player for a level file to edit. */
export async function openSet(work: Work): Promise<void> {
  const file = await work.tools.files.openFile('levels');
  if (file) await work.tools.trackFile(file.bytes.length, () => editFile(work, file));
}

/** Asks where to save the set. One that would not open again is not saved, and stays in the draft. */
export async function saveSet(work: Work): Promise<void> {
  const { files, notify } = work.tools;
  for (const [index, level] of work.edited.peek().set.levels.entries()) {
    const cause = whyUnfit(level);
    if (!cause) continue;
    work.showLevel(index);
    notify({ id: 'editor.cannot-save', level: index + 1, cause });
    return;
  }
  const written = work.text.peek();
  const file = await files.saveFile('levels', work.file.peek().name, written);
  if (!file) return;
  // A download may be refused, so the work stays in its draft.
  if (file.isWritten) work.markSaved(file.name, written);
  notify(savedMessage(file));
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
