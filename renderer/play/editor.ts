import type { ComponentChildren } from 'preact';
import type { OpenedFile } from '#shared/files/opened-file';
import type { Host } from '#shared/host/host';
import type { PresentSet } from '#shared/saved/shelf';
import type { Translate } from '#shared/text/translator';
import type { DraftStore } from '../state/draft-store';
import type { Confirmation, Notices } from '../state/notices';

/** A level set on its way to the shelf. */
export interface SetToShelve {
  name: string;
  text: string;
  /** Whether a file holds it as well. */
  isInFile: boolean;
  /** The id of the set that it was made from, and takes the place of. */
  replaces?: string;
}

/** What the arcade lends to a game's editor. */
export interface EditorTools {
  files: Pick<Host, 'openFile' | 'saveFile'>;
  drafts: DraftStore;
  t: Translate;
  notify: Notices['notify'];
  withdrawAnswer: Notices['withdrawAnswer'];
  /** Reads a file of so many bytes, and shows the wait if it is long. */
  trackFile: (bytes: number, read: () => void) => Promise<void>;
  confirm: (confirmation: Confirmation) => void;
  /** Plays these levels as practice, and then leads back to the editor. */
  test: (maps: string) => Promise<void>;
  /** Puts a set on the shelf and returns its id, or else says that there is no room. */
  shelve: (set: SetToShelve) => string | undefined;
  /** Goes to the shelf, or to a set on it. */
  showShelf: (setId?: string) => Promise<void>;
  /** Goes to the lobby. */
  leave: () => void;
}

/** A game's editor. It outlives its screen, so that a test can be played and left. */
export interface Editor {
  Screen: () => ComponentChildren;
  /** Opens a file for editing, or says why it cannot. */
  openFile: (file: OpenedFile) => void;
  /** Opens a set from the shelf. */
  openSet: (set: PresentSet) => void;
}

/** Makes a game's editor, once for each player. */
export type CreateEditor = (tools: EditorTools) => Editor;
