import { FORMATS, type DocumentName, type Documents } from '../saved/documents';
import type { StorageBackend } from './disk';
import { openSavedFile, type SavedFile } from './saved-file';

/** The saved file of each document. */
export type SavedFiles = { [Name in DocumentName]: SavedFile<Documents[Name]> };

/** Opens every document's file; none is read before it is needed. */
export function openSavedFiles(storage: StorageBackend): SavedFiles {
  const open = <Name extends DocumentName>(name: Name): SavedFile<Documents[Name]> =>
    openSavedFile(storage, name, FORMATS[name]);
  return {
    highscores: open('highscores'),
    progress: open('progress'),
    runs: open('runs'),
    settings: open('settings'),
    draft: open('draft'),
  };
}
