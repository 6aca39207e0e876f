import type { OpenedFile } from '#shared/command';
import type { Setup } from '#shared/engine/setup';
import { looksLikeReplay } from '#shared/replay-file';
import { MEGABYTE } from '#shared/saved/fields';
import { host } from './host';
import { notify } from './messages';
import { openReplay } from './replays';
import { screen, showWhenReady } from './screens';

/** Far beyond any file that Popcade opens; the readers have their own, tighter limits. */
const MAX_DROP_MEGABYTES = 16;

const loadEditor = (): Promise<typeof import('../editor')> => import('../editor');

/** Shows the level editor. */
export async function showEditor(): Promise<void> {
  await showWhenReady(loadEditor(), ({ Editor }) => ({ name: 'editor', Editor }));
}

/** Opens a replay or a level set, whichever it is. In the editor, a level set is opened for editing. */
export async function openFile(
  file: OpenedFile,
  from: Partial<Pick<Setup, 'level' | 'seed'>> = {},
): Promise<void> {
  if (looksLikeReplay(file.name, file.bytes)) await openReplay(file);
  else if (screen.peek().name === 'editor') (await loadEditor()).editFile(file);
  else await (await import('./level-sets')).playLevelSet(file, from);
}

/** Asks the player for a replay or a level set, and opens it. */
export async function chooseFile(): Promise<void> {
  const file = await host().openFile('playable');
  if (file) await openFile(file);
}

async function openDropped(file: File): Promise<void> {
  const { name, size } = file;
  if (size > MAX_DROP_MEGABYTES * MEGABYTE) {
    notify(`${name} is far too large to be a level set or a replay.`);
    return;
  }
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (buffer) await openFile({ name, bytes: new Uint8Array(buffer) });
  else notify(`${name} cannot be read. Is it a folder?`);
}

/** Opens files that are dropped on the window. */
export function acceptDrops(): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) void openDropped(file);
  });
}
