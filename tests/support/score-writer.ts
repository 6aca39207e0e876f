// Run as a process of its own: adds scores for ever, and prints the number of each once it is saved.
import { writeSync } from 'node:fs';
import { Store } from '#shared/storage/store';
import { folderStorage } from '../../electron/files/folder-storage';
import { entry } from './entries';
import { t } from './text';

async function addScores(folder: string) {
  const store = new Store(folderStorage(folder, ({ cause }) => cause && writeSync(2, t(cause))));
  let count = (await store.load()).entries.length;
  while (await store.save({ entries: [entry(++count)] })) {
    writeSync(1, `${count}\n`);
    await store.close();
  }
}

// A limit on a file's size stands in for a full disk, which sends no signal.
process.removeAllListeners('SIGXFSZ').on('SIGXFSZ', () => undefined);
void addScores(process.argv[2]);
