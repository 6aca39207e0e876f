import { basename, join } from 'node:path';
import type { Start } from '#shared/host/command-line';
import { detailsOf } from '#shared/text/errors';
import { hasDisplay } from './find-electron';
import { pageUrl, servePage } from './page-server';

/** Fixed, because a browser keeps highscores by address. */
const PORT = 7623;

const ANSWER_WAIT_MS = 2000;

function queryOf({ game, mode, level, seed, player, language, renderer, files }: Start): string {
  const given = Object.entries({
    ...(files.length === 0 && { game, mode, level, seed }),
    player,
    lang: language,
    renderer,
  });
  const query = new URLSearchParams(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  return query.size > 0 ? `?${query.toString()}` : '';
}

/** WSL and remote editors have no display, but can open a browser on the machine that has one. */
async function openBrowser(url: string): Promise<void> {
  if (!hasDisplay() && !process.env.BROWSER && !process.env.WSL_DISTRO_NAME) return;
  const { default: open } = await import('open');
  // The address is printed, so a browser that does not open costs only a click.
  await open(url).catch(() => undefined);
}

async function isServedAlready(): Promise<boolean> {
  try {
    const page = await fetch(pageUrl(PORT), { signal: AbortSignal.timeout(ANSWER_WAIT_MS) });
    return (await page.text()).includes('<title>Popcade</title>');
  } catch {
    return false;
  }
}

/** Serves the arcade until the process is ended, says why, and opens it in the browser. */
export async function fallBackToBrowser(root: string, start: Start, problem: string): Promise<void> {
  const url = pageUrl(PORT) + queryOf(start);
  const why = `Electron cannot run, because ${problem}`;
  try {
    await servePage(join(root, 'out/renderer'), PORT);
    console.log(`${why}; play in your browser at ${url} (Ctrl+C stops it).`);
  } catch (error) {
    if (!(await isServedAlready())) {
      console.error(`${why}, and port ${PORT} is not free: ${detailsOf(error)}.`);
      process.exitCode = 1;
      return;
    }
    console.log(`${why}; Popcade is running already, at ${url}`);
  }
  for (const file of start.files)
    console.log(`Open ${basename(file)} from the page: File ▸ Open…, or drop it there.`);
  if (start.userDataDir) console.log('The browser keeps the saved data itself: --user-data-dir is not used.');
  await openBrowser(url);
}
