import type { OpenedFile } from '#shared/command';
import { MEGABYTE } from '#shared/saved/fields';
import { parseSaved, printSaved } from '#shared/saved/format';
import { addEntries, highscoresFormat } from '#shared/saved/highscores';
import { decodeText } from '#shared/text';
import { count } from '../ui/format';
import { host } from './host';
import { notify } from './messages';
import { saved, update } from './saved';
import { stackDialog } from './screens';

/** Asks where to write a copy of all highscores. */
export async function exportHighscores(): Promise<void> {
  const text = printSaved(highscoresFormat, saved.highscores.peek());
  const name = await host().saveFile('highscores', 'popcade-highscores.json', text);
  if (name !== undefined) notify(`Saved ${name}.`);
}

/** Merges a file into the tables, and returns the sentence that says how it went. */
function merge({ name, bytes }: OpenedFile): string {
  const { maxBytes } = highscoresFormat;
  if (bytes.length > maxBytes)
    return `${name} is larger than the ${maxBytes / MEGABYTE} MB that highscores may be.`;
  const parsed = parseSaved(highscoresFormat, decodeText(bytes));
  if (parsed.status === 'newer') return `${name} was made by a newer version of Popcade.`;
  if (parsed.status === 'damaged') return `${name} is damaged, or is not a file of Popcade highscores.`;

  const known = new Set(saved.highscores.peek().entries.map((entry) => entry.id));
  update('highscores', (highscores) => addEntries(highscores, parsed.data.entries));
  const added = saved.highscores.peek().entries.filter((entry) => !known.has(entry.id)).length;
  const skipped = parsed.skipped > 0 ? ` ${count(parsed.skipped, 'bad value')} had to be left out.` : '';
  return `Imported ${count(added, 'new highscore')} from ${name}.${skipped}`;
}

/** Asks for a file of highscores, and merges it into the tables. */
export async function importHighscores(): Promise<void> {
  const file = await host().openFile('highscores');
  if (file) notify(merge(file));
}

/** Empties every table, once the player has confirmed it. */
export function clearHighscores(): void {
  stackDialog({
    name: 'confirm',
    heading: 'Clear all highscores?',
    question:
      'Every table is emptied, with its replays, its records and the Journey’s progress. This cannot be undone.',
    action: 'Clear all',
    onConfirm() {
      update('highscores', (highscores) => ({ ...highscores, entries: [] }));
      update('progress', (progress) => ({ ...progress, stats: [] }));
    },
  });
}
