import { inspect } from 'node:util';
import { app } from 'electron';
import { playCommand, playerCommand, rendererCommand, type Start } from '#shared/host/command-line';
import { detailsOf } from '#shared/text/errors';
import { openArcade } from './arcade';
import { tuneChromium } from './chromium';
import { openLog } from './files/log';
import { readOpenedFile } from './files/opened-file';
import { shareFontsWithMenu } from './menu-fonts';
import { createPageLink, type PageLink } from './page/page-link';
import { secureApp } from './page/security';
import { refuseToStart } from './refusal';
import { becomeOnlyInstance } from './single-instance';

/** Has the page do what a start asks for. */
async function follow(start: Start, link: PageLink): Promise<void> {
  const { level, seed, language, files } = start;
  if (language) link.sendToEveryPage({ type: 'use-language', language });
  const useRenderer = rendererCommand(start);
  if (useRenderer) link.sendToEveryPage(useRenderer);
  const file = files[0] === undefined ? undefined : await readOpenedFile(files[0], link.notify);
  const command = file ? { type: 'file' as const, file, level, seed } : playCommand(start);
  for (const each of [playerCommand(start), command]) if (each) link.send(each);
  if (files.length > 1) link.notify({ id: 'file.one-at-a-time', count: files.length });
}

/** Opens the arcade, or hands the start to the one that is open. */
export function startApp(firstStart: Start): void {
  const link = createPageLink();
  const log = openLog(app.getPath('userData'));

  function reportError(error: unknown): void {
    log.add(inspect(error));
    link.notify({ id: 'error.see-log' });
  }

  function giveUp(error: unknown): Promise<void> {
    log.add(inspect(error));
    return refuseToStart(
      { id: 'error.details-and-log', details: detailsOf(error), log: log.path },
      1,
      firstStart.language,
    );
  }

  if (becomeOnlyInstance(firstStart, (start) => void follow(start, link))) {
    process.on('uncaughtException', reportError).on('unhandledRejection', reportError);
    tuneChromium();
    shareFontsWithMenu();
    secureApp();
    void follow(firstStart, link);
    openArcade(link, log, firstStart.language).catch(giveUp);
  } else {
    // Not `app.exit`: before Electron is ready, that races one of its threads, which then aborts.
    app.quit();
  }
}
