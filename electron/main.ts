import { join } from 'node:path';
import { inspect } from 'node:util';
import { app, dialog } from 'electron';
import { playCommand, playerCommand, rendererCommand, type Start } from '#shared/host/command-line';
import { detailsOf } from '#shared/text/errors';
import { createTranslator } from '#shared/text/translator';
import { openArcade } from './arcade';
import { playerArguments, startOrExit } from './arguments';
import { tuneChromium } from './chromium';
import { openLog } from './files/log';
import { readOpenedFile } from './files/opened-file';
import { createPageLink } from './page/page-link';
import { secureApp } from './page/security';
import { becomeOnlyInstance } from './single-instance';

const firstStart = startOrExit(playerArguments(process.argv, !process.defaultApp), process.cwd());
if (firstStart.userDataDir) app.setPath('userData', firstStart.userDataDir);
// Chromium's caches stay apart from the player's files.
app.setPath('sessionData', join(app.getPath('userData'), 'chromium'));

const { t } = createTranslator();
const link = createPageLink();
const log = openLog(app.getPath('userData'));

async function follow(start: Start): Promise<void> {
  const { level, seed } = start;
  const useRenderer = rendererCommand(start);
  if (useRenderer) link.sendToEveryPage(useRenderer);
  const file = start.file === undefined ? undefined : await readOpenedFile(start.file, link.notify);
  const command = file ? { type: 'file' as const, file, level, seed } : playCommand(start);
  for (const each of [playerCommand(start), command]) if (each) link.send(each);
}

function reportError(error: unknown): void {
  log.add(inspect(error));
  link.notify({ id: 'error.see-log' });
}

function giveUp(error: unknown): void {
  log.add(inspect(error));
  dialog.showErrorBox(
    t('error.cannot-start'),
    t({ id: 'error.details-and-log', details: detailsOf(error), log: log.path }),
  );
  app.exit(1);
}

if (becomeOnlyInstance(firstStart, (start) => void follow(start))) {
  process.on('uncaughtException', reportError).on('unhandledRejection', reportError);
  tuneChromium();
  secureApp();
  void follow(firstStart);
  openArcade(link, log, t).catch(giveUp);
} else {
  // Not `app.exit`: before Electron is ready, that races one of its threads, which then aborts.
  app.quit();
}
