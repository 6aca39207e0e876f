import { basename, join } from 'node:path';
import type { Start } from '#shared/host/command-line';
import { detailsOf } from '#shared/text/errors';
import { hasDisplay } from './find-electron';
import { pageUrl, servePage } from './page-server';

/** Fixed, because a browser keeps highscores by address. */
const PORT = 7623;

function queryOf({ game, mode, level, seed, player, renderer, file }: Start): string {
  const given = Object.entries({ ...(file === undefined && { game, mode, level, seed }), player, renderer });
  const query = new URLSearchParams(
    given.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  );
  return query.size > 0 ? `?${query.toString()}` : '';
}

/** Serves the arcade to the browser until the process is ended, and says why. */
export async function fallBackToBrowser(root: string, start: Start, problem: string): Promise<void> {
  const url = pageUrl(PORT) + queryOf(start);
  try {
    await servePage(join(root, 'out/renderer'), PORT);
  } catch (error) {
    console.error(
      `Electron cannot run, because ${problem}, and port ${PORT} is not free: ${detailsOf(error)}.`,
    );
    console.error(`If Popcade is running already, it is at ${url}`);
    process.exitCode = 1;
    return;
  }
  console.log(`Electron cannot run, because ${problem}; play in your browser at ${url} (Ctrl+C stops it).`);
  if (start.file) console.log(`Open ${basename(start.file)} from the page: File ▸ Open…, or drop it there.`);
  if (start.userDataDir) console.log('The browser keeps the saved data itself: --user-data-dir is not used.');
  if (!hasDisplay()) return;
  const { default: open } = await import('open');
  // The address is printed, so a browser that does not open costs only a click.
  await open(url).catch(() => undefined);
}
