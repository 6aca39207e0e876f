import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { FileKind, Host } from '#shared/host/host';
import type { Message, PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';
import { writeAtomically } from './folder-disk';
import { readOpenedFile } from './opened-file';
import { fileCauseOf } from './read';

interface DialogKind {
  open: PlainMessageId;
  save: PlainMessageId;
  filter?: { name: PlainMessageId; extension: string };
}

/** Level sets have no filter: they often have no extension. */
const KINDS: Record<FileKind, DialogKind> = {
  playable: { open: 'file-dialog.open-playable', save: 'action.save' },
  levels: { open: 'file-dialog.open-levels', save: 'file-dialog.save-levels' },
  replay: {
    open: 'file-dialog.open-playable',
    save: 'file-dialog.save-replay',
    filter: { name: 'file-dialog.replays', extension: 'popcade' },
  },
  highscores: {
    open: 'file-dialog.open-highscores',
    save: 'file-dialog.save-highscores',
    filter: { name: 'file-dialog.json-files', extension: 'json' },
  },
};

function filtersOf({ filter }: DialogKind, t: Translate): FileFilter[] {
  if (!filter) return [];
  return [
    { name: t(filter.name), extensions: [filter.extension] },
    { name: t('file-dialog.all-files'), extensions: ['*'] },
  ];
}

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
export function fileDialogs(
  window: BrowserWindow,
  t: Translate,
  notify: (message: Message) => void,
): FileDialogs {
  let folder: string | undefined;
  return {
    async openFile(kind) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: t(KINDS[kind].open),
        buttonLabel: t('file-dialog.open'),
        defaultPath: folder ?? documentsFolder(),
        filters: filtersOf(KINDS[kind], t),
        properties: ['openFile'],
      });
      const [path] = filePaths;
      if (!path) return undefined;
      folder = dirname(path);
      return readOpenedFile(path, notify);
    },

    async saveFile(kind, suggestedName, text) {
      const { canceled, filePath: path } = await dialog.showSaveDialog(window, {
        title: t(KINDS[kind].save),
        buttonLabel: t('action.save'),
        defaultPath: join(folder ?? documentsFolder(), suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-')),
        filters: filtersOf(KINDS[kind], t),
        properties: ['showOverwriteConfirmation', 'createDirectory'],
      });
      if (canceled || !path) return undefined;
      folder = dirname(path);
      try {
        await writeAtomically(path, text);
        return { name: basename(path), isWritten: true };
      } catch (error) {
        notify({ id: 'file.not-saved', file: basename(path), cause: fileCauseOf(error) });
        return undefined;
      }
    },
  };
}
