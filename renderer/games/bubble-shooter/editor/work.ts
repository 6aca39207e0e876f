import { batch, computed, signal } from '@preact/signals';
import type { Cell } from '#shared/games/bubble-shooter/board/grid';
import type { LevelSet } from '#shared/games/bubble-shooter/levels/level';
import { printLevelSet } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet } from '#shared/games/bubble-shooter/levels/read';
import type { EditorTools } from '../../../play/editor';
import { editedLevel, emptySet, type Change, type EditedSet } from './changes';
import { record, redo, startHistory, undo, type History } from './history';

const UNTITLED = 'my-levels.txt';

/** The work in the editor, with its undo steps and its draft. */
export class Work {
  readonly history = signal(startHistory(emptySet()));
  /** The set, and which level of it is shown. */
  readonly edited = computed(() => this.history.value.present);
  /** The level that is shown. */
  readonly level = computed(() => editedLevel(this.edited.value));
  /** The set as its file would hold it. */
  readonly text = computed(() => printLevelSet(this.edited.value.set));
  /** The file that the set came from or went to, and the text that it holds. */
  readonly file = signal({ name: UNTITLED, text: this.text.peek() });
  /** Whether the work differs from its file. */
  readonly isUnsaved = computed(() => this.text.value !== this.file.value.text);
  /** What a click paints. */
  readonly chosenPaint = signal<Cell>(0);

  /** Starts with the work that was unsaved when the arcade last ended, if there was any. */
  constructor(readonly tools: EditorTools) {
    this.showNextDraft();
  }

  /** Turns to the player's next piece of unsaved work. What is shown now stays a draft. */
  showNextDraft(): void {
    const { drafts, notify } = this.tools;
    const draft = drafts.next;
    if (!draft?.work) return;
    const reading = readLevelSet(draft.work.text, 'draft.json', () => undefined);
    if (!reading.ok) {
      notify({ id: 'editor.draft-unreadable', cause: reading.error.message });
      return;
    }
    drafts.show(draft);
    this.history.value = startHistory({ set: reading.set, index: 0 });
    this.file.value = { name: draft.work.fileName, text: '' };
  }

  /** Makes an edit that can be undone; see {@link record} for `gesture`. */
  edit(change: Change, gesture?: unknown): void {
    this.changeHistory((before) => record(before, change(before.present), gesture));
  }

  undo(): void {
    this.changeHistory(undo);
  }

  redo(): void {
    this.changeHistory(redo);
  }

  /** Shows another level, which is no edit. */
  showLevel(index: number): void {
    this.history.value = {
      ...this.history.peek(),
      present: { ...this.edited.peek(), index },
      gesture: undefined,
    };
  }

  /** Notes that a file now holds this text. */
  markSaved(name: string, written: string): void {
    this.file.value = { name, text: written };
    this.saveDraft();
  }

  /** Replaces the work with a file's set, or with an empty one. */
  replace(name = UNTITLED, set: LevelSet = emptySet().set): void {
    this.tools.withdrawAnswer();
    batch(() => {
      this.history.value = startHistory({ set, index: 0 });
      this.markSaved(name, printLevelSet(set));
    });
  }

  private changeHistory(change: (before: History<EditedSet>) => History<EditedSet>): void {
    this.history.value = change(this.history.peek());
    // What was said of the set may no longer hold.
    this.tools.withdrawAnswer();
    this.saveDraft();
  }

  /** Unsaved work goes to the draft at every change, so that neither a quit nor a crash can lose it. */
  private saveDraft(): void {
    const work = this.isUnsaved.peek()
      ? { fileName: this.file.peek().name, text: this.text.peek() }
      : undefined;
    this.tools.drafts.save(work);
  }
}
