import { decodeText } from '#shared/files/decode';
import type { OpenedFile } from '#shared/files/opened-file';
import { parseSaved, printSaved } from '#shared/saved/format';
import { addEntries, highscoresFormat } from '#shared/saved/highscores';
import type { Message } from '#shared/text/messages';
import type { SavedData } from '../state/saved-data';
import type { Services } from './services';

/** Asks where to write a copy of all highscores. */
export async function exportHighscores({ host, saved, notices }: Services): Promise<void> {
  const text = printSaved(highscoresFormat, saved.highscores.peek());
  const file = await host.saveFile('highscores', 'popcade-highscores.json', text);
  if (file !== undefined) notices.notify({ id: 'file.saved', file });
}

/** Merges a file into the tables, and says how it went. */
function merge(saved: SavedData, { name: file, bytes }: OpenedFile): Message {
  const parsed = parseSaved(highscoresFormat, decodeText(bytes));
  if (parsed.status === 'newer') return { id: 'file.newer', file };
  if (parsed.status === 'damaged') return { id: 'highscores.import-damaged', file };

  const known = new Set(saved.highscores.peek().entries.map((entry) => entry.id));
  saved.update('highscores', (highscores) => addEntries(highscores, parsed.data.entries));
  const added = saved.highscores.peek().entries.filter((entry) => !known.has(entry.id)).length;
  return { id: 'highscores.imported', file, added, skipped: parsed.skipped };
}

/** Asks for a file of highscores, and merges it into the tables. */
export async function importHighscores({ host, saved, notices }: Services): Promise<void> {
  const file = await host.openFile('highscores');
  if (file) notices.notify(merge(saved, file));
}

/** Empties every table, once the player has confirmed it. */
export function clearHighscores({ saved, navigation }: Services): void {
  navigation.stackDialog({
    name: 'confirm',
    heading: 'highscores.clear-heading',
    question: { id: 'highscores.clear-question' },
    action: 'highscores.clear-all',
    onConfirm() {
      saved.update('highscores', (highscores) => ({ ...highscores, entries: [] }));
      saved.update('progress', (progress) => ({ ...progress, stats: [] }));
    },
  });
}
