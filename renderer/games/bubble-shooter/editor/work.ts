import { batch, computed, signal } from '@preact/signals';
import { cellAt, type Cell, type Place } from '#shared/games/bubble-shooter/board/grid';
import { printLevelFile } from '#shared/games/bubble-shooter/levels/print';
import { readLevelSet, spotOf, type Reading } from '#shared/games/bubble-shooter/levels/read';
import type { EditorTools } from '../../../play/editor';
import { editedLevel, emptySet, paint, type Change, type EditedSet } from './changes';
import { record, redo, startHistory, undo, type History } from './history';
import { mirrored, regionAt } from './strokes';

/** A set as it was last saved, to a file or to the shelf. */
interface Saved {
  name: string;
  text: string;
  /** Present if it is on the shelf. */
  setId?: string;
}

/** The work in the editor, with its undo steps and its draft. */
export class Work {
  readonly history = signal(startHistory(emptySet()));
  /** The set, and which level of it is shown. */
  readonly edited = computed(() => this.history.value.present);
  /** The level that is shown. */
  readonly level = computed(() => editedLevel(this.edited.value));
  private readonly set = computed(() => this.edited.value.set);
  /** The set as its file would hold it. */
  readonly text = computed(() => printLevelFile(this.set.value));
  /** The name that its file would have. */
  readonly name = signal('');
  readonly saved = signal<Saved>({ name: '', text: this.text.peek() });
  /** Whether the work differs from what was last saved. */
  readonly isUnsaved = computed(
    () => this.text.value !== this.saved.value.text || this.name.value !== this.saved.value.name,
  );
  /** What a click paints. */
  readonly chosenPaint = signal<Cell>(0);
  /** Whether a stroke paints its mirror image too. */
  readonly isMirroring = signal(false);
  /** Whether a click paints a whole region. */
  readonly isFilling = signal(false);

  /** Starts with the work that was unsaved when the arcade last ended, if there was any. */
  constructor(readonly tools: EditorTools) {
    this.name.value = this.untitled;
    this.saved.value = { ...this.saved.peek(), name: this.untitled };
    this.showNextDraft();
  }

  /** The name of a set that has not been given one. */
  get untitled(): string {
    return `${this.tools.t('editor.untitled')}.txt`;
  }

  /** Turns to the player's next piece of unsaved work. What is shown now stays a draft. */
  showNextDraft(): void {
    const { drafts, notify } = this.tools;
    const draft = drafts.next;
    if (!draft?.work) return;
    const { text, fileName: name, setId } = draft.work;
    const reading = readLevelSet(text);
    if ('cause' in reading) {
      notify({
        id: 'editor.draft-unreadable',
        cause: { id: 'level-file.problem-in-set', ...spotOf(reading) },
      });
      return;
    }
    drafts.show(draft);
    this.history.value = startHistory({ set: reading.set, index: 0 });
    this.name.value = name;
    this.saved.value = { name, text: '', setId };
  }

  /** Makes an edit that can be undone; see {@link record} for `gesture`. */
  edit(change: Change, gesture?: unknown): void {
    this.changeHistory((before) => record(before, change(before.present), gesture));
  }

  /** Paints some cells with the tools that are on. A stroke that changes nothing is no edit. */
  stroke(touched: readonly Place[], cell: Cell, gesture?: unknown): void {
    const level = this.level.peek();
    const both = this.isMirroring.peek()
      ? touched.flatMap((place) => [place, mirrored(level, place)])
      : touched;
    const places = this.isFilling.peek() ? both.flatMap((place) => regionAt(level, place)) : both;
    if (places.some((place) => cellAt(level, place) !== cell)) this.edit(paint(places, cell), gesture);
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

  /** Gives the set another name. */
  rename(name: string): void {
    this.name.value = name;
    this.saveDraft();
  }

  /** Notes that a file or the shelf now holds this. */
  markSaved(saved: Saved): void {
    batch(() => {
      this.name.value = saved.name;
      this.saved.value = saved;
    });
    this.saveDraft();
  }

  /** Replaces the work with a set that was read, shown at its first mistake, or with an empty one. */
  replace(name = this.untitled, reading?: Reading, setId?: string): void {
    this.tools.withdrawAnswer();
    const index = (reading?.faults[0]?.level ?? 1) - 1;
    batch(() => {
      this.history.value = startHistory(reading ? { set: reading.set, index } : emptySet());
      this.markSaved({ name, text: this.text.peek(), setId });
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
    const { setId } = this.saved.peek();
    const work = {
      fileName: this.name.peek(),
      text: this.text.peek(),
      ...(setId !== undefined && { setId }),
    };
    this.tools.drafts.save(this.isUnsaved.peek() ? work : undefined);
  }
}
