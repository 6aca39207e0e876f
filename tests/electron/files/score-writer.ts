// Run as a process of its own: adds scores for ever, and prints the number of each once it is saved.
import { writeSync } from 'node:fs';
import { openSavedFiles } from '#shared/storage/saved-files';
import { folderStorage } from '../../../electron/files/folder-storage';
import { entry } from '../../support/entries';
import { t } from '../../support/text';

async function addScores(folder: string) {
  const { highscores } = openSavedFiles(folderStorage(folder, (notice) => writeSync(2, t(notice))));
  const { entries } = await highscores.load();
  do entries.push(entry(entries.length + 1));
  while ((await highscores.save({ lastName: 'Zoë', entries })) && writeSync(1, `${entries.length}\n`));
}

// A limit on a file's size stands in for a full disk, which sends no signal.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => undefined);
void addScores(process.argv[2]);
