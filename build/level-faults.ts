import { readLevelFiles } from './levels/files';
import { faultsOfFiles as faultsOfPuzzles } from './puzzles/faults';
import { faultsOfFiles as faultsOfWaves } from './waves/faults';

/** A line for each fault in the level files of Puzzles and Waves, with the file's name. */
export function levelFaults(): string[] {
  return [
    ...faultsOfPuzzles(readLevelFiles('puzzles')).map((fault) => `puzzles/${fault}`),
    ...faultsOfWaves(readLevelFiles('waves')).map((fault) => `waves/${fault}`),
  ];
}
