import { FORMATS, type DocumentName, type Documents } from '../saved/documents';
import type { StorageBackend } from './disk';
import { openSavedFile, type SavedFile } from './saved-file';

/** The saved file of each document. */
export type SavedFiles = { [Name in DocumentName]: SavedFile<Documents[Name]> };

/** Opens every document's file; none is read before it is needed. */
export function openSavedFiles(storage: StorageBackend): SavedFiles {
  function open<Name extends DocumentName>(name: Name, contents: string): SavedFile<Documents[Name]> {
    return openSavedFile(storage, name, FORMATS[name], contents);
  }
  return {
    highscores: open('highscores', 'Your score'),
    progress: open('progress', 'Your progress'),
    runs: open('runs', 'Your run'),
    settings: open('settings', 'Your choice of settings'),
    draft: open('draft', 'Your work in the editor'),
  };
}
