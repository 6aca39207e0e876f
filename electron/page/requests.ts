import { clipboard, ipcMain, type WebContents } from 'electron';
import * as v from 'valibot';
import { fileKindSchema, statusSchema, type Status } from '#shared/host/host';
import { daySchema } from '#shared/saved/fields';
import { changeSchema } from '#shared/saved/household';
import type { StorageCalls } from '#shared/storage/host-calls';
import type { LanguageWishes } from '#shared/text/languages';
import type { Request } from './channels';
import type { FileDialogs } from '../files/dialogs';
import type { Log } from '../files/log';
import type { PageLink } from './page-link';
import { isOwnUrl } from './security';

/** What the page's requests reach. */
export interface Services {
  saved: StorageCalls;
  dialogs: FileDialogs;
  link: PageLink;
  log: Log;
  languageWishes(): Promise<LanguageWishes>;
  onStatus(status: Status): void;
  toggleFullScreen(): void;
  quit(): void;
}

const saveFileSchema = v.object({ kind: fileKindSchema, suggestedName: v.string(), text: v.string() });

/** One short line, so that nothing pasted into a terminal could run by itself. */
const copiedTextSchema = v.pipe(v.string(), v.regex(/^\P{Cc}{1,300}$/u));

/** Answers the page. Every request's sender and payload is checked, and none holds a path. */
export function answerRequests(page: WebContents, services: Services): void {
  const { saved, dialogs, link, log } = services;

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

  answer('language-wishes', v.undefined(), () => services.languageWishes());
  answer('load', v.undefined(), async () => JSON.stringify(await saved.load()));
  answer('save', changeSchema, (change) => saved.save(change));
  answer('list-backups', v.undefined(), () => saved.listBackups());
  answer('read-backup', daySchema, (day) => saved.readBackup(day));
  answer('open-file', fileKindSchema, (kind) => dialogs.openFile(kind));
  answer('save-file', saveFileSchema, (file) => dialogs.saveFile(file.kind, file.suggestedName, file.text));
  answer('copy-text', copiedTextSchema, (text) => clipboard.writeText(text));
  answer('set-status', statusSchema, (status) => services.onStatus(status));
  answer('toggle-full-screen', v.undefined(), () => services.toggleFullScreen());
  answer('quit', v.undefined(), () => services.quit());
  answer('log-error', v.string(), (details) => log.add(details));
  answer('connect', v.undefined(), () => link.connect(page));
  answer('ready-to-close', v.undefined(), () => link.readyToClose());
}
