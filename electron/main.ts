import { join } from 'node:path';
import { inspect } from 'node:util';
import { app, dialog } from 'electron';
import { playCommand, type Start } from '#shared/command-line';
import { messageOf } from '#shared/text';
import { playerArguments, startOrExit } from './arguments';
import { tuneChromium } from './chromium';
import { openLog } from './files/log';
import { readOpenedFile } from './files/opened-file';
import { createPageLink } from './page-link';
import { secureApp } from './security';
import { becomeOnlyInstance } from './single-instance';
import { openArcade } from './window/arcade';

const firstStart = startOrExit(playerArguments(process.argv, !process.defaultApp), process.cwd());
if (firstStart.userDataDir) app.setPath('userData', firstStart.userDataDir);
// Chromium's caches stay apart from the player's files.
app.setPath('sessionData', join(app.getPath('userData'), 'chromium'));

const link = createPageLink();
const log = openLog(app.getPath('userData'));

async function follow(start: Start): Promise<void> {
  const { level, seed } = start;
  const file = start.file === undefined ? undefined : await readOpenedFile(start.file, link.notify);
  const command = file ? { type: 'file' as const, file, level, seed } : playCommand(start);
  if (command) link.send(command);
}

function reportError(error: unknown): void {
  log.add(inspect(error));
  link.notify('Something went wrong; Help ▸ Open Log has the details.');
}

function giveUp(error: unknown): void {
  log.add(inspect(error));
  dialog.showErrorBox('Popcade cannot start.', `${messageOf(error)}\n\nThe log is ${log.path}.`);
  app.exit(1);
}

if (becomeOnlyInstance(firstStart, (start) => void follow(start))) {
  process.on('uncaughtException', reportError).on('unhandledRejection', reportError);
  tuneChromium();
  secureApp();
  void follow(firstStart);
  openArcade(link, log).catch(giveUp);
} else {
  app.exit();
}
