import type { OpenedFile } from '#shared/command';
import { exportFrozenBubble } from '#shared/games/bubble-shooter/levels/frozen-bubble';
import { whyUnfit } from '#shared/games/bubble-shooter/levels/level';
import { host } from '../app/host';
import { readLevelFile } from '../app/level-sets';
import { notify } from '../app/messages';
import { stackDialog } from '../app/screens';
import { begin, desk, file, isUnsaved, markSaved, text, turnTo } from './work';

function replaceWork(replace: () => void): void {
  if (!isUnsaved.peek()) {
    replace();
    return;
  }
  const question = `The changes to ${file.peek().name} are not saved.`;
  stackDialog({
    name: 'confirm',
    heading: 'Discard your changes?',
    question,
    action: 'Discard',
    onConfirm: replace,
  });
}

/** Starts an empty set. */
export function newSet(): void {
  replaceWork(() => begin());
}

/** Opens a level file for editing. */
export function editFile(opened: OpenedFile): void {
  const set = readLevelFile(opened);
  if (set) replaceWork(() => begin(opened.name, set));
}

/** Asks the player for a level file to edit. */
export async function openSet(): Promise<void> {
  const opened = await host().openFile('levels');
  if (opened) editFile(opened);
}

/** Asks where to save the set. One that would not open again is not saved, and stays in the draft. */
export async function saveSet(): Promise<void> {
  for (const [index, level] of desk.peek().set.levels.entries()) {
    const why = whyUnfit(level);
    if (!why) continue;
    turnTo(index);
    notify(`Level ${index + 1} cannot be saved yet. ${why}`);
    return;
  }
  const written = text.peek();
  const name = await host().saveFile('levels', file.peek().name, written);
  if (name === undefined) return;
  markSaved(name, written);
  notify(`Saved ${name}.`);
}

/** Asks where to write the set in Frozen Bubble's own format, if it fits that game's limits. */
export async function exportSet(): Promise<void> {
  const exported = exportFrozenBubble(desk.peek().set);
  if (!exported.ok) {
    turnTo(exported.level - 1);
    notify(exported.reason);
    return;
  }
  const name = await host().saveFile('levels', 'frozen-bubble-levels', exported.text);
  if (name !== undefined) notify(`Exported ${name} for Frozen Bubble.`);
}
