import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { FileKind, Host } from '#shared/host';
import { writeAtomically } from './folder-disk';
import { readOpenedFile } from './opened-file';
import { reasonOf } from './read';

const ANY_FILE = { name: 'All files', extensions: ['*'] };

/** Level sets have no filter: Frozen Bubble's often have no extension. */
const KINDS: Record<FileKind, { title: string; filters: FileFilter[] }> = {
  playable: { title: 'a level set or a replay', filters: [] },
  levels: { title: 'a level set', filters: [] },
  replay: { title: 'a replay', filters: [{ name: 'Popcade replays', extensions: ['popcade'] }, ANY_FILE] },
  highscores: { title: 'highscores', filters: [{ name: 'JSON files', extensions: ['json'] }, ANY_FILE] },
};

/** The calls of {@link Host} that ask the player for a path. */
export type FileDialogs = Pick<Host, 'openFile' | 'saveFile'>;

function documentsFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    return homedir();
  }
}

/** The system's file dialogs. Each starts in the folder where the last one ended. */
export function fileDialogs(window: BrowserWindow, notify: (text: string) => void): FileDialogs {
  let folder: string | undefined;
  return {
    async openFile(kind) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: `Open ${KINDS[kind].title}`,
        defaultPath: folder ?? documentsFolder(),
        filters: KINDS[kind].filters,
        properties: ['openFile'],
      });
      const [path] = filePaths;
      if (!path) return undefined;
      folder = dirname(path);
      return readOpenedFile(path, notify);
    },

    async saveFile(kind, suggestedName, text) {
      const { canceled, filePath: path } = await dialog.showSaveDialog(window, {
        title: `Save ${KINDS[kind].title}`,
        defaultPath: join(folder ?? documentsFolder(), suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
        filters: KINDS[kind].filters,
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled || !path) return undefined;
      folder = dirname(path);
      try {
        await writeAtomically(path, text);
        return basename(path);
      } catch (error) {
        notify(`${basename(path)} was not saved, because ${reasonOf(error)}.`);
        return undefined;
      }
    },
  };
}
