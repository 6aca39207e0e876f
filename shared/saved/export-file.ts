import * as v from 'valibot';
import { decodeText } from '../files/decode';
import type { OpenedFile } from '../files/opened-file';
import type { Message } from '../text/messages';
import { SAVED_VERSION } from './files';
import { parseSaved, printSaved, type Format } from './format';
import { withoutOldReplays } from './highscores';
import { changeSchema, householdSchema, mergeChanges, type Change, type Household } from './household';
import { allPlayers, isPresent } from './players';
import { isOnShelf } from './shelf';
import { highscoresVersion1 } from './version-1';

/** Enough of a file's start to hold its first field. */
const HEAD_BYTES = 200;

/** Any list but the entries may be absent, so that `highscores.json` can be imported too. */
const exportFormat: Format<Change> = {
  version: SAVED_VERSION,
  schemas: {
    1: highscoresVersion1,
    [SAVED_VERSION]: v.strictObject({ ...changeSchema.entries, entries: householdSchema.entries.entries }),
  },
};

/** An export as it was read. */
export interface Export {
  household: Household;
  /** What had to be left out of it. */
  warnings: Message[];
}

/** All that the players own, and their shelf. What is removed, cleared or discarded stays behind, as do the machine's settings. */
function ownedBy(household: Household): Household {
  const players = allPlayers(household.players, household.entries).filter(isPresent);
  const ids = new Set<string | undefined>(players.map(({ id }) => id));
  const isOwned = (row: { player?: string; isHidden?: boolean }): boolean =>
    ids.has(row.player) && !row.isHidden;
  return {
    players,
    settings: household.settings.filter(isOwned),
    entries: withoutOldReplays(household.entries.filter(isOwned)),
    levels: household.levels.filter(isOwned),
    tallies: household.tallies.filter(isOwned),
    runs: household.runs.filter(isOwned),
    endedRuns: [],
    drafts: household.drafts.filter((draft) => isOwned(draft) && draft.work),
    sets: household.sets.filter(isOnShelf),
    ownBests: household.ownBests.filter(isOwned),
    goals: household.goals.filter(isOwned),
  };
}

/** The text of an export, or of a dated backup. Throws an error for players if it could not be opened again. */
export function printExport(household: Household): string {
  return printSaved(exportFormat, ownedBy(household));
}

/** Whether a file that is no replay claims to be an export. No level set starts as JSON does. */
export function looksLikeExport({ bytes }: OpenedFile): boolean {
  return /^\s*\{\s*"/.test(decodeText(bytes.subarray(0, HEAD_BYTES)));
}

/** Reads the text of an export of any version; `file` is only for the messages. */
export function readExport(file: string, text: string): Export | { problem: Message } {
  const parsed = parseSaved(exportFormat, text);
  if (parsed.status === 'newer') return { problem: { id: 'file.newer', file } };
  if (parsed.status === 'damaged') return { problem: { id: 'import.damaged', file, cause: parsed.cause } };
  const warnings: Message[] = [];
  if (parsed.skipped > 0) warnings.push({ id: 'import.skipped', count: parsed.skipped });
  if (parsed.hasBadBytes) warnings.push({ id: 'cause.not-utf-8' });
  return { household: ownedBy(mergeChanges([parsed.data])), warnings };
}
