import { existsSync, fstatSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isatty } from 'node:tty';
import { app, dialog } from 'electron';
import { FROM_LAUNCHER, USAGE_STATUS } from '#shared/host/command-line';
import { ENGLISH } from '#shared/text/english';
import type { Language } from '#shared/text/languages';
import type { Message } from '#shared/text/messages';
import { openLanguage } from './language';

const STDERR = 2;

/** Whether nobody would see what is printed. A script must never be left waiting on a dialog. */
export function isFromLauncher(args: readonly string[]): boolean {
  if (args.includes(FROM_LAUNCHER)) return true;
  // Explorer passes no flag, and leaves a program's output on the null device.
  return process.platform === 'win32' && !isatty(STDERR) && fstatSync(STDERR).isCharacterDevice();
}

/** Whether this is the AppImage with no sandbox. Its start script turns that off where the system blocks it. */
export function isAppImageWithoutSandbox(): boolean {
  return app.commandLine.hasSwitch('no-sandbox') && existsSync(join(dirname(process.execPath), 'AppRun'));
}

/** Says in a dialog why the arcade does not open, and ends the app. No page is loaded. */
export async function refuseToStart(reason: Message, status: number, forced?: Language): Promise<void> {
  console.error(`popcade: ${ENGLISH.t(reason)}`);
  const [{ t }] = await Promise.all([openLanguage(forced), app.whenReady()]);
  // After a bad argument, another Popcade may well be running.
  dialog.showErrorBox(t(status === USAGE_STATUS ? 'error.cannot-open' : 'error.cannot-start'), t(reason));
  app.exit(status);
}
