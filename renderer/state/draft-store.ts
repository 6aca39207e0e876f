import { computed, type ReadonlySignal } from '@preact/signals';
import type { GameId } from '#shared/catalog';
import type { Draft } from '#shared/saved/drafts';
import { edited } from '#shared/saved/rows';
import type { SavedData } from './saved-data';

/** One player's unsaved work in one game's editor. */
export class DraftStore {
  /** The work that is neither saved nor discarded, the latest first. An import or a sync may bring several. */
  readonly unsaved: ReadonlySignal<readonly Draft[]>;
  /** The draft that the editor shows, as it was last seen here. */
  private shown: Draft | undefined;
  private isShownOwn = false;

  constructor(
    private readonly saved: Pick<SavedData, 'rows' | 'save'>,
    private readonly owner: { player: string; game: GameId },
  ) {
    this.unsaved = computed(() =>
      saved.rows.drafts.value
        .filter(({ player, game, work }) => player === owner.player && game === owner.game && work)
        .sort((a, b) => b.changed - a.changed),
    );
  }

  /** The draft that follows the one shown, round and round; `undefined` if there is no other. */
  get next(): Draft | undefined {
    const drafts = this.unsaved.value;
    const next = drafts[(drafts.findIndex(({ id }) => id === this.shown?.id) + 1) % drafts.length];
    return next?.id === this.shown?.id ? undefined : next;
  }

  /** Notes that the editor now shows this draft. */
  show(draft: Draft): void {
    this.shown = draft;
    this.isShownOwn = false;
  }

  /** Replaces the draft that is shown with this work, or with none. */
  save(work: Draft['work']): void {
    const { shown } = this;
    if (shown && this.isShownOwn) {
      this.shown = edited(shown, { work }, Date.now());
      this.saved.save({ drafts: [this.shown] });
      return;
    }
    // Another machine may go on with the same draft. So this takes a new id, and ends only the copy that it saw.
    const ended = shown && edited(shown, { work: undefined }, 0);
    this.shown = work && { id: crypto.randomUUID(), ...this.owner, changed: Date.now(), work };
    this.isShownOwn = true;
    const drafts = [ended, this.shown].filter((draft) => draft !== undefined);
    if (drafts.length > 0) this.saved.save({ drafts });
  }
}
