import { GAMES, type GameId } from '#shared/catalog';
import type { OwnLevels } from '#shared/engine/game';
import type { Setup } from '#shared/engine/setup';
import type { OpenedFile } from '#shared/files/opened-file';
import { looksLikeExport } from '#shared/saved/export-file';
import { looksLikeReplay } from '#shared/saved/replay-file';
import { readBrowserFile } from '../host/browser-files';
import { openExport } from './exports';
import { play, PRACTICE } from './launch';
import { openReplay } from './replays';
import type { Services } from './services';

type StartingPoint = Partial<Pick<Setup, 'level' | 'seed'>>;

/** The file as each mode that plays own levels reads it. */
function readingsOf(file: OpenedFile): { game: GameId; mode: string; read: OwnLevels }[] {
  return GAMES.flatMap(({ id: game, modes }) =>
    modes.flatMap(({ id: mode, readLevelFile }) =>
      readLevelFile ? { game, mode, read: readLevelFile(file) } : [],
    ),
  );
}

/** Practises a player's own levels in the first mode that can read them, or else tells the first mode's error. */
async function playLevelFile(
  services: Services,
  file: OpenedFile,
  { level = 1, seed }: StartingPoint,
): Promise<void> {
  const { notify } = services.notices;
  const readings = readingsOf(file);
  const best = readings.find(({ read }) => 'maps' in read) ?? readings[0];
  if (!best) return;
  const { game, mode, read } = best;
  if ('error' in read) {
    notify(read.error);
  } else if (level > read.levels) {
    notify({ id: 'level-file.no-such-level', file: file.name, count: read.levels, level });
  } else {
    await play(services, { game, mode, maps: read.maps, level, seed, purpose: PRACTICE, waits: true });
    if (read.warning) notify(read.warning);
  }
}

/** Opens a replay, an export or a level set, whichever it is. In an editor, a level set is opened for editing. */
export async function openFile(
  services: Services,
  file: OpenedFile,
  from: StartingPoint = {},
): Promise<void> {
  const { navigation, notices } = services;
  notices.withdrawAnswer();
  notices.withdraw('file.one-at-a-time');
  // A notice about the file would not show in play.
  navigation.pause();
  await navigation.loading.trackFile(file.bytes.length, async () => {
    const screen = navigation.screen.peek();
    if (looksLikeReplay(file)) await openReplay(services, file);
    else if (looksLikeExport(file)) openExport(services, file);
    else if (screen.name === 'editor') screen.editor.openFile(file);
    else await playLevelFile(services, file, from);
  });
}

/** Asks the player for a file of any of those kinds, and opens it. */
export async function chooseFile(services: Services): Promise<void> {
  const file = await services.host.openFile('playable');
  if (file) await openFile(services, file);
}

/** Opens files that are dropped on the window. */
export function acceptDrops(services: Services): void {
  async function openDropped(first: File, count: number): Promise<void> {
    const { notify } = services.notices;
    const file = await readBrowserFile(first, notify);
    if (file) await openFile(services, file);
    if (count > 1) notify({ id: 'file.one-at-a-time', count });
  }

  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    const [first, ...others] = event.dataTransfer?.files ?? [];
    if (!first || services.navigation.isGuarded.peek()) return;
    services.navigation.pause();
    void openDropped(first, 1 + others.length);
  });
}
