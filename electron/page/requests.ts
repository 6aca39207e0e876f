import { ipcMain, type WebContents } from 'electron';
import * as v from 'valibot';
import { fileKindSchema, statusSchema, type Status } from '#shared/host/host';
import { documentNameSchema, FORMATS, type DocumentName, type Documents } from '#shared/saved/documents';
import type { SavedFiles } from '#shared/storage/saved-files';
import type { SavedFile } from '#shared/storage/saved-file';
import type { Request } from './channels';
import type { FileDialogs } from '../files/dialogs';
import type { Log } from '../files/log';
import type { PageLink } from './page-link';
import { isOwnUrl } from './security';

/** What the page's requests reach. */
export interface Services {
  files: SavedFiles;
  dialogs: FileDialogs;
  link: PageLink;
  log: Log;
  onStatus(status: Status): void;
}

const saveSchema = v.object({ name: documentNameSchema, data: v.unknown() });
const saveFileSchema = v.object({ kind: fileKindSchema, suggestedName: v.string(), text: v.string() });

async function save<Name extends DocumentName>(
  file: SavedFile<Documents[Name]>,
  name: Name,
  data: unknown,
): Promise<void> {
  await file.save(v.parse(FORMATS[name].schema, data));
}

/** Answers the page. Every request's sender and payload is checked, and none holds a path. */
export function answerRequests(page: WebContents, services: Services): void {
  const { files, dialogs, link, log } = services;

  function answer<Payload>(
    request: Request,
    schema: v.GenericSchema<unknown, Payload>,
    respond: (payload: Payload) => unknown,
  ): void {
    ipcMain.handle(request, ({ senderFrame }, payload: unknown) => {
      if (senderFrame !== page.mainFrame || !isOwnUrl(senderFrame.url)) throw new Error('Unknown sender');
      return respond(v.parse(schema, payload));
    });
  }

  answer('load', documentNameSchema, (name) => files[name].load());
  answer('save', saveSchema, ({ name, data }) => save(files[name], name, data));
  answer('open-file', fileKindSchema, (kind) => dialogs.openFile(kind));
  answer('save-file', saveFileSchema, (file) => dialogs.saveFile(file.kind, file.suggestedName, file.text));
  answer('set-status', statusSchema, (status) => services.onStatus(status));
  answer('log-error', v.string(), (details) => log.add(details));
  answer('connect', v.undefined(), () => link.connect(page));
  answer('ready-to-close', v.undefined(), () => link.readyToClose());
}
