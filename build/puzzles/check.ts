// The first step of npm run build: a level file of Puzzles that is wrong fails it.
import { faultsOfFiles } from './faults';
import { readLevelFiles } from './files';

const faults = faultsOfFiles(readLevelFiles());
if (faults.length > 0) {
  console.error(['Faults in assets/levels/puzzles:', ...faults].join('\n  '));
  process.exitCode = 1;
}
