import { batch, computed, signal } from '@preact/signals';
import type { LevelSet } from '#shared/games/bubble-shooter/levels/level';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import { notify } from '../app/messages';
import { saved, update } from '../app/saved';
import { emptySet, editedLevel, type Change, type EditedSet } from './changes';
import { record, startHistory, type History } from './history';

const UNTITLED = 'my-levels.txt';

/** The work in the editor, with its undo steps. It outlives the screen, so a test can be played and left. */
export const history = signal(startHistory(emptySet()));

/** The set and the level in hand. */
export const desk = computed(() => history.value.present);

/** The level in hand. */
export const level = computed(() => editedLevel(desk.value));

/** The set as its file would hold it. */
export const text = computed(() => printLevelSet(desk.value.set));

/** The file that the set came from or went to, and the text that it holds. */
export const file = signal({ name: UNTITLED, text: text.peek() });

/** Whether the work differs from its file. */
export const isUnsaved = computed(() => text.value !== file.value.text);

/** Unsaved work goes to the draft at every change, so that neither a quit nor a crash can lose it. */
function keepDraft(): void {
  const work = isUnsaved.peek() ? { fileName: file.peek().name, text: text.peek() } : undefined;
  update('draft', () => ({ work }));
}

/** Changes the history: an undo, a redo or a new step. */
export function travel(step: (before: History<EditedSet>) => History<EditedSet>): void {
  history.value = step(history.peek());
  keepDraft();
}

/** Makes an edit that can be undone; see {@link record} for `gesture`. */
export function edit(change: Change, gesture?: unknown): void {
  travel((before) => record(before, change(before.present), gesture));
}

/** Turns to another level, which is no edit. */
export function turnTo(index: number): void {
  history.value = { ...history.peek(), present: { ...desk.peek(), index }, gesture: undefined };
}

/** Notes that a file now holds this text. */
export function markSaved(name: string, written: string): void {
  file.value = { name, text: written };
  keepDraft();
}

/** Replaces the work with a file's set, or with an empty one. */
export function begin(name = UNTITLED, set: LevelSet = emptySet().set): void {
  batch(() => {
    history.value = startHistory({ set, index: 0 });
    markSaved(name, printLevelSet(set));
  });
}

/** Brings back the work that was unsaved when the arcade last ended. */
export function restoreDraft(): void {
  const { work } = saved.draft.peek();
  if (!work || work.text === text.peek()) return;
  const reading = readLevelSet(work.text, 'draft.json', () => undefined);
  if (!reading.ok) {
    notify(`Your unsaved levels cannot be read. ${reading.error.message}`);
    return;
  }
  history.value = startHistory({ set: reading.set, index: 0 });
  file.value = { name: work.fileName, text: '' };
}
