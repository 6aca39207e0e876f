import { GAMES } from '#shared/catalog';
import { ownLevelsModeOf } from '#shared/engine/game';
import type { Setup } from '#shared/engine/setup';
import type { OpenedFile } from '#shared/files/opened-file';
import { looksLikeExport } from '#shared/saved/export-file';
import { looksLikeReplay } from '#shared/saved/replay-file';
import { joinMessages } from '#shared/text/join';
import { readBrowserFile } from '../host/browser-files';
import { openExport } from './exports';
import { play, PRACTICE } from './launch';
import { openReplay } from './replays';
import type { Services } from './services';
import { SHELF_FULL, shelve } from './shelf';

type StartingPoint = Partial<Pick<Setup, 'level' | 'seed'>>;

/** Plays a file's levels in the first game that can read them, and puts them on its shelf; or tells the first game's error. */
async function playLevelFile(
  services: Services,
  file: OpenedFile,
  { level, seed }: StartingPoint,
): Promise<void> {
  const { notify } = services.notices;
  const readings = GAMES.flatMap((game) => {
    const mode = ownLevelsModeOf(game);
    return mode?.ownLevels ? { game, mode: mode.id, read: mode.ownLevels.open(file) } : [];
  });
  const best = readings.find(({ read }) => 'set' in read) ?? readings[0];
  if (!best) return;
  const { game, mode, read } = best;
  if ('error' in read) {
    notify(read.error);
    return;
  }
  const { text, maps, levels } = read.set;
  if (level !== undefined && level > levels.length) {
    notify({ id: 'level-file.no-such-level', file: file.name, count: levels.length, level });
    return;
  }
  const set = shelve(services, game, { name: read.name, text, isInFile: true });
  const isPractice = set === undefined || level !== undefined || seed !== undefined;
  const purpose = isPractice ? PRACTICE : { kind: 'own' as const, set };
  await play(services, { game: game.id, mode, maps, level, seed, purpose, waits: true });
  const notice = joinMessages(read.notice, set === undefined ? SHELF_FULL : undefined);
  if (notice) notify(notice);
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
