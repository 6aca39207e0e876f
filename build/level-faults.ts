import { faultsOfFiles } from './puzzles/faults';
import { readLevelFiles } from './levels/files';

/** A line for each fault in the level files that are played as they are written, with the file's name. */
export function levelFaults(): string[] {
  return faultsOfFiles(readLevelFiles('puzzles')).map((fault) => `puzzles/${fault}`);
}
