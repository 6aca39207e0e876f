import { decodeText } from '#shared/files/decode';
import type { OpenedFile } from '#shared/files/opened-file';
import { MAX_FILE_BYTES, MEGABYTE } from '#shared/files/size-limit';
import { savedMessage } from '#shared/host/host';
import { printExport, readExport } from '#shared/saved/export-file';
import { applyChange, mergeChanges, type Change, type Household } from '#shared/saved/household';
import { newSetsIn, planImport, type Arrival } from '#shared/saved/import';
import type { Targets } from '#shared/saved/import-targets';
import { allPlayers, isPresent, MAX_PLAYERS } from '#shared/saved/players';
import { MAX_ROWS } from '#shared/saved/rows';
import { fitsOnShelf, type ShelvedSet } from '#shared/saved/shelf';
import { backupFile } from '#shared/storage/backups';
import { causeOf } from '#shared/text/errors';
import type { Message } from '#shared/text/messages';
import type { Services } from './services';
import { SHELF_FULL } from './shelf';

/** Asks where to write a copy of all that the players own. */
export async function exportHousehold({ host, saved, notices }: Services): Promise<void> {
  const name = 'popcade-highscores.json';
  try {
    const file = await host.saveFile('highscores', name, printExport(saved.household.peek()));
    if (file) notices.notify(savedMessage(file));
  } catch (error) {
    notices.notify({ id: 'file.not-saved', file: name, cause: causeOf(error) });
  }
}

function previewImport({ navigation, notices }: Services, fileName: string, text: string): void {
  const read = readExport(fileName, text);
  navigation.pause();
  if ('problem' in read) {
    notices.notify(read.problem);
    return;
  }
  if (navigation.dialogs.peek().at(-1)?.name === 'import') navigation.closeDialog();
  navigation.stackDialog({ name: 'import', fileName, file: read });
}

/** Shows what an export would add, or says what is wrong with it. */
export function openExport(services: Services, { name, bytes }: OpenedFile): void {
  previewImport(services, name, decodeText(bytes));
}

/** Asks for an export, and shows what it would add. */
export async function chooseExport(services: Services): Promise<void> {
  const file = await services.host.openFile('highscores');
  if (file) await services.navigation.loading.trackFile(file.bytes.length, () => openExport(services, file));
}

/** Lists the dated backups, over whatever is open. */
export async function showBackups({ host, navigation }: Services): Promise<void> {
  const days = await host.listBackups();
  navigation.pause();
  if (navigation.dialogs.peek().at(-1)?.name !== 'backups') navigation.stackDialog({ name: 'backups', days });
}

/** Shows what a day's backup would add. */
export async function openBackup(services: Services, day: string): Promise<void> {
  const text = await services.host.readBackup(day);
  if (text === undefined) return;
  await services.navigation.loading.trackFile(text.length, () =>
    previewImport(services, backupFile(day), text),
  );
}

/** What an import adds: for each player, and to the shelf. */
export interface Arrivals {
  players: readonly Arrival[];
  sets: readonly ShelvedSet[];
}

function changesIn({ players, sets }: Arrivals): Change[] {
  return [...players.map(({ rows }) => rows), { sets }];
}

/** What importing a file would add now. */
export function arrivalsFrom({ saved }: Services, file: Household, targets: Targets): Arrivals {
  const [here, now] = [saved.household.value, Date.now()];
  return {
    players: planImport(here, file, targets, { now, newId: () => crypto.randomUUID() }),
    sets: newSetsIn(here, file, now),
  };
}

/** The limit that these arrivals would pass, if any. */
export function whyNotImport({ saved }: Services, arrivals: Arrivals): Message | undefined {
  const after = changesIn(arrivals).reduce(applyChange, saved.household.value);
  const players = allPlayers(after.players, after.entries).filter(isPresent).length;
  if (players > Math.max(MAX_PLAYERS, saved.players.value.length))
    return { id: 'import.too-many-players', max: MAX_PLAYERS };
  if (arrivals.sets.length > 0 && !fitsOnShelf(after.sets)) return SHELF_FULL;
  // Half of each limit is left for playing on.
  const lists = Object.values(after);
  const isTooMuch =
    lists.some((rows) => 2 * rows.length > MAX_ROWS) || 2 * JSON.stringify(lists).length > MAX_FILE_BYTES;
  return isTooMuch
    ? { id: 'import.too-much', max: MAX_ROWS / 2, megabytes: MAX_FILE_BYTES / MEGABYTE / 2 }
    : undefined;
}

/** Adds what has arrived, in one change. */
export function importArrivals({ saved, notices }: Services, fileName: string, arrivals: Arrivals): void {
  saved.save(mergeChanges(changesIn(arrivals)));
  notices.notify({ id: 'import.done', file: fileName });
}
