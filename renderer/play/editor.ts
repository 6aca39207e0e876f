import type { ComponentChildren } from 'preact';
import type { OpenedFile } from '#shared/files/opened-file';
import type { Host } from '#shared/host/host';
import type { DraftStore } from '../state/draft-store';
import type { Confirmation, Notices } from '../state/notices';

/** What the arcade lends to a game's editor. */
export interface EditorTools {
  files: Pick<Host, 'openFile' | 'saveFile'>;
  drafts: DraftStore;
  notify: Notices['notify'];
  withdrawAnswer: Notices['withdrawAnswer'];
  /** Reads a file of so many bytes, and shows the wait if it is long. */
  trackFile: (bytes: number, read: () => void) => Promise<void>;
  confirm: (confirmation: Confirmation) => void;
  /** Plays these levels as practice, and then leads back to the editor. */
  test: (maps: string) => Promise<void>;
  /** Goes to the lobby. */
  leave: () => void;
}

/** A game's editor. It outlives its screen, so that a test can be played and left. */
export interface Editor {
  Screen: () => ComponentChildren;
  /** Opens a file for editing, or says why it cannot. */
  openFile: (file: OpenedFile) => void;
}

/** Makes a game's editor, once for each player. */
export type CreateEditor = (tools: EditorTools) => Editor;
