import { join } from 'node:path';
import { app } from 'electron';
import { USAGE_STATUS } from '#shared/host/command-line';
import { playerArguments, readArguments, startOrExit } from './arguments';
import { isAppImageWithoutSandbox, isFromLauncher, refuseToStart } from './refusal';
import { startApp } from './start';

function useDataFolder(folder: string | undefined): void {
  if (folder) app.setPath('userData', folder);
  // Chromium's caches stay apart from the player's files.
  app.setPath('sessionData', join(app.getPath('userData'), 'chromium'));
}

const args = playerArguments(process.argv, !process.defaultApp);
const commandLine = readArguments(args, process.cwd());
useDataFolder(commandLine.kind === 'start' ? commandLine.start.userDataDir : undefined);

if (commandLine.kind === 'error' && isFromLauncher(args)) {
  void refuseToStart(commandLine.message, USAGE_STATUS);
} else if (commandLine.kind === 'start' && isAppImageWithoutSandbox()) {
  void refuseToStart({ id: 'error.no-sandbox' }, 1, commandLine.start.language);
} else {
  startApp(startOrExit(commandLine));
}
